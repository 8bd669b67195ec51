import { addressOf, blobOf, bytesOf } from '#client/offline/endless-file.ts';
import {
  CHIME_SECONDS,
  type EndlessSound,
  gainsFor,
  LONGEST_SECONDS,
} from '#domain/listening/endless/sound.ts';
import { RATE, WAV } from '#domain/listening/endless/wav.ts';
import { isMix, type Playable } from '#domain/listening/mixes/playable.ts';
import type { EndlessPlan } from './endless-plan.ts';
import type { KeptLoop, Loops } from './loops.ts';

/** With no worker the page makes the file itself, and holds it in memory: 8 MB a minute. */
const SHORT_FILE_SECONDS = 120;
/** The levels of her voice and of the mix, with the voice over it and beneath it. */
const OVER = { voice: 1, mix: 0.4 };
const BENEATH = { voice: 0.07, mix: 1 };

export type Layers = (KeptLoop & { level: number })[];

export interface EndlessSource {
  url: string;
  /** It is a Blob's address, which must be revoked. */
  isShort: boolean;
  /** What follows it: itself, the next file of the same sound, the sleep timer's pause, or nothing. */
  then: 'loop' | 'more' | 'sleep' | 'end';
}

export async function layersOf(track: Playable, loops: Loops): Promise<Layers> {
  if (!isMix(track)) return [{ ...(await loops.ofTrack(track)), level: 1 }];
  const { voice } = track.mix;
  const shares = voice && !voice.beneath ? OVER : BENEATH;
  const layers = track.layers.map(async (layer) => {
    return { ...(await loops.ofTrack(layer.track)), level: layer.level * shares.mix };
  });
  if (voice) layers.push(loops.ofVoice(voice).then((loop) => ({ ...loop, level: shares.voice })));
  return Promise.all(layers);
}

/** The file that plays a plan from `position` on. */
export async function sourceFor(
  { track, until = Infinity }: EndlessPlan,
  layers: Layers,
  { position, now, byWorker }: { position: number; now: number; byWorker: boolean },
): Promise<EndlessSource> {
  const chimes = isMix(track) && track.mix.focus !== undefined;
  const toEnd = isMix(track) ? track.seconds - position + (chimes ? CHIME_SECONDS : 0) : Infinity;
  const toSleep = (until - now) / 1000;
  const left = Math.max(0.1, Math.min(toEnd, toSleep));
  const isShort = !byWorker || layers.some(({ key }) => !key);
  const longest = isShort ? SHORT_FILE_SECONDS : LONGEST_SECONDS;
  const isLast = left <= longest;
  const gains = gainsFor(layers);
  const sound: EndlessSound = {
    loops: layers.map(({ key = '', channels }, at) => ({ key, channels, gain: gains[at] ?? 0 })),
    from: Math.round(position * RATE),
    // Half of what is left at most, so that the last file has room for the whole fade.
    frames: Math.round((isLast ? left : Math.min(longest, left / 2)) * RATE),
    end: !isLast ? 'cut' : chimes && toEnd <= toSleep ? 'chime' : 'fade',
  };
  const ending = toEnd <= toSleep ? 'end' : 'sleep';
  const then = isLast ? ending : left === Infinity ? 'loop' : 'more';
  if (!isShort) return { url: addressOf(sound), isShort, then };
  const loops = layers.map(({ samples }) => samples);
  return { url: URL.createObjectURL(await blobOf(bytesOf(sound, loops), WAV)), isShort, then };
}
