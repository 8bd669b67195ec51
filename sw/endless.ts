import { blobOf, bytesOf, sizeOf, soundAt } from '#client/offline/endless-file.ts';
import { WAV } from '#domain/listening/endless/wav.ts';
import { partialResponse, rangeIn, unsatisfiable } from './ranges.ts';

/** Sixteen seconds. A player then asks for what follows, so no answer holds the worker for long. */
const MOST_RANGE_BYTES = 2_048_000;
/** The first answer is shorter, so that the sound starts sooner. */
const FIRST_RANGE_BYTES = 512_000;

function streamOf(pieces: ReturnType<typeof bytesOf>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const next = await pieces.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}

/** An endless sound, or the asked range of it. It is a 404 if one of its loops has gone. */
export async function answerEndless(cache: Cache | undefined, request: Request): Promise<Response> {
  const sound = soundAt(new URL(request.url));
  const found = await Promise.all(
    sound.loops.map(async ({ key }) => (await cache?.match(key))?.blob()),
  );
  const loops = found.filter((loop) => loop !== undefined);
  if (loops.length < found.length) return new Response(null, { status: 404 });

  const total = sizeOf(sound);
  const range = request.headers.get('range');
  // WebKit's first request has no range, and must get the whole.
  if (!range) {
    const headers = {
      'accept-ranges': 'bytes',
      'content-length': String(total),
      'content-type': WAV,
    };
    return new Response(streamOf(bytesOf(sound, loops)), { headers });
  }
  const { start, end } = rangeIn(range, total);
  if (end <= start) return unsatisfiable(total);
  const most = start ? MOST_RANGE_BYTES : FIRST_RANGE_BYTES;
  const pieces = bytesOf(sound, loops, start, Math.min(end, start + most));
  return partialResponse(await blobOf(pieces, WAV), start, total);
}
