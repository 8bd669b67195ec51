import * as v from 'valibot';
import { type EndlessSound, endlessSound, mixFrames } from '#domain/listening/endless/sound.ts';
import { HEADER_BYTES, RATE, wavHeader } from '#domain/listening/endless/wav.ts';

// A WAV file of up to three hours that is never stored: any part of it is mixed from short loops.

export const ENDLESS_PATH = '/endless.wav';
/** Loops lie under this path in the user's media cache, as bare samples. */
export const LOOPS_PATH = '/loops/';

const FRAME_BYTES = 4;
const PIECE_FRAMES = 4 * RATE;

export function addressOf(sound: EndlessSound): string {
  return `${ENDLESS_PATH}?${new URLSearchParams({ sound: JSON.stringify(sound) })}`;
}

export function soundAt({ searchParams }: URL): EndlessSound {
  return v.parse(v.pipe(v.string(), v.parseJson(), endlessSound), searchParams.get('sound'));
}

export function sizeOf({ frames }: EndlessSound): number {
  return HEADER_BYTES + frames * FRAME_BYTES;
}

/** These bytes of a loop that goes round for ever. */
async function readRound(loop: Blob, from: number, bytes: number): Promise<Int16Array> {
  const read = new Uint8Array(bytes);
  for (let at = 0; at < bytes;) {
    const start = (from + at) % loop.size;
    const piece = await loop.slice(start, start + bytes - at).arrayBuffer();
    if (!piece.byteLength) throw new RangeError('A loop is empty');
    read.set(new Uint8Array(piece), at);
    at += piece.byteLength;
  }
  return new Int16Array(read.buffer);
}

/** The file's bytes from `start` up to `end`, a piece at a time. `loops` are in the sound's order. */
export async function* bytesOf(
  sound: EndlessSound,
  loops: Blob[],
  start = 0,
  end = sizeOf(sound),
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  if (start < HEADER_BYTES) yield wavHeader(2, sound.frames * FRAME_BYTES).slice(start, end);
  const [from, to] = [Math.max(0, start - HEADER_BYTES), end - HEADER_BYTES];
  const last = Math.ceil(to / FRAME_BYTES);
  for (let first = Math.floor(from / FRAME_BYTES); first < last; first += PIECE_FRAMES) {
    const count = Math.min(PIECE_FRAMES, last - first);
    const pieces = await Promise.all(
      loops.map((loop, place) => {
        const size = 2 * (sound.loops[place]?.channels ?? 2);
        return readRound(loop, (sound.from + first) * size, count * size);
      }),
    );
    const offset = first * FRAME_BYTES;
    const bytes = new Uint8Array(mixFrames(sound, pieces, first, count).buffer);
    yield bytes.subarray(Math.max(0, from - offset), to - offset);
  }
}

export async function blobOf(pieces: ReturnType<typeof bytesOf>, type: string): Promise<Blob> {
  const parts = [];
  for await (const piece of pieces) parts.push(piece);
  return new Blob(parts, { type });
}
