import { PassThrough } from 'node:stream';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { IFormat } from 'music-metadata';
import { tooLargeFor, mostBytesOf } from '#domain/admin/asset.ts';
import { AppError } from '#domain/app-error.ts';
import type { Services } from '../../../services.ts';

type Use = 'audio' | 'video';

export interface Stored {
  name: string;
  type: string;
  bytes: number;
  seconds: number | null;
  /** Set if some of the supported phones cannot play it. */
  warning?: MessageDescriptor;
}

/** Enough for a file's kind to be told. */
const HEAD_BYTES = 4100;

/** What browsers play, by the kind that the content shows: the ending and the type to serve it with. */
const formats: Record<Use, Record<string, [string, string] | undefined>> = {
  audio: {
    mp3: ['mp3', 'audio/mpeg'],
    m4a: ['m4a', 'audio/mp4'],
    mp4: ['m4a', 'audio/mp4'],
    ogg: ['ogg', 'audio/ogg'],
    opus: ['ogg', 'audio/ogg'],
    wav: ['wav', 'audio/wav'],
    flac: ['flac', 'audio/flac'],
  },
  video: { mp4: ['mp4', 'video/mp4'], m4v: ['mp4', 'video/mp4'], webm: ['webm', 'video/webm'] },
};

function unsupported(use: Use): AppError {
  const text =
    use === 'audio'
      ? msg`This file is not an MP3, M4A, Ogg, WAV or FLAC recording.`
      : msg`This file is not an MP4 or WebM video.`;
  return new AppError(415, 'unsupportedFile', text);
}

/** The body, the first piece of which is long enough to tell its kind by. */
async function* piecesOf(request: Request, use: Use): AsyncGenerator<Uint8Array> {
  const reader = request.body?.getReader();
  const cutShort = (): never => {
    throw new AppError(400, 'cutShort', msg`The request body was cut short.`);
  };
  let head: Uint8Array[] | undefined = [];
  let size = 0;
  while (reader) {
    const { value } = await reader.read().catch(cutShort);
    if (!value) break;
    size += value.length;
    if (size > mostBytesOf(use)) throw tooLargeFor(use);
    if (!head) yield value;
    else if (head.push(value) && size >= HEAD_BYTES) {
      yield Buffer.concat(head);
      head = undefined;
    }
  }
  if (head) yield Buffer.concat(head);
}

/** Codecs that an MP4 file may hold and Android's browsers do not play, in music-metadata's words. */
const UNPLAYED = /ALAC|AC-3|uLaw|IMA|MACE|<(ec-3|dts.|samr|sawb|.pcm|sowt|twos|mp4v|s263|ap..)>/;
/** Those that iOS 16 or some Android phones lack. */
const PATCHY = /<(hvc1|hev1|vp09|av01|opus|flac)>/i;

function codecsOf(format: IFormat | undefined, type: string): string[] {
  const names = type.endsWith('/mp4')
    ? format?.trackInfo.map(({ codecName }) => codecName ?? '')
    : [];
  return (names ?? []).filter(Boolean);
}

function warningFor(
  format: IFormat | undefined,
  type: string,
  use: Use,
): MessageDescriptor | undefined {
  const isPatchy =
    /ogg|webm/.test(type) || codecsOf(format, type).some((codec) => PATCHY.test(codec));
  if (!isPatchy) return undefined;
  return use === 'audio'
    ? msg`This recording will not play on some phones, such as older iPhones. Convert it to MP3 or AAC, and upload that instead.`
    : msg`This video will not play on some phones. Convert it to MP4 with H.264 and AAC, and upload that instead.`;
}

function faultIn(format: IFormat | undefined, type: string, use: Use): AppError | undefined {
  if (use === 'audio' && format?.hasVideo) return unsupported(use);
  const codec = codecsOf(format, type)
    .find((name) => UNPLAYED.test(name))
    ?.replace(/[<>]/g, '');
  if (codec) {
    const text = msg`This file is encoded as ${codec}, which many phones cannot play. Convert sound to MP3 or AAC, and video to H.264.`;
    return new AppError(415, 'unsupportedFile', text);
  }
  // A video's length is read from its sound, and a silent one plays all the same.
  if (use === 'video' ? format?.hasVideo : format?.duration) return undefined;
  return format?.duration
    ? unsupported(use)
    : new AppError(400, 'damagedFile', msg`This file is damaged: its length cannot be read.`);
}

/** Streams a recording into the file store, and reads its kind and length as it passes. */
export async function saveRecording(
  { files, newId }: Services,
  request: Request,
  use: Use,
): Promise<Stored> {
  const size = Number(request.headers.get('content-length')) || undefined;
  if (size && size > mostBytesOf(use)) throw tooLargeFor(use);
  const { fileTypeFromBuffer } = await import('file-type');
  const { parseStream } = await import('music-metadata');
  const pieces = piecesOf(request, use);
  const { value: head } = await pieces.next();
  const found = await fileTypeFromBuffer(head).catch(() => undefined);
  const [ending, type = ''] = formats[use][found?.ext ?? ''] ?? [];
  if (!type) {
    // A browser that is still sending reports a broken connection, and never reads the answer.
    while (!(await pieces.next()).done);
    throw unsupported(use);
  }

  const copy = new PassThrough();
  // Given an MP3's size, the library works its length out from the first frames instead of counting them all.
  const facts = { mimeType: type, size: ending === 'mp3' ? undefined : size };
  const reading = parseStream(copy, facts, { duration: true, skipCovers: true })
    .catch(() => undefined)
    .finally(() => copy.destroy());
  async function* measured(): AsyncGenerator<Uint8Array> {
    for (let piece = head; piece; piece = (await pieces.next()).value) {
      if (!copy.destroyed)
        await Promise.race([new Promise((done) => copy.write(piece, done)), reading]);
      yield piece;
    }
    copy.end();
    const fault = faultIn((await reading)?.format, type, use);
    if (fault) throw fault;
  }
  const name = `${newId()}.${ending}`;
  const bytes = await files.save(name, measured()).finally(() => copy.destroy());
  const { format } = (await reading) ?? {};
  const seconds = format?.duration ? Math.max(1, Math.round(format.duration)) : null;
  return { name, type, bytes, seconds, warning: warningFor(format, type, use) };
}
