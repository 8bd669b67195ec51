import { msg } from '@lingui/core/macro';
import { MOST_RECORDING_SECONDS } from '#domain/affirmation/voice/recording.ts';
import { isRecording } from '#domain/affirmation/voice/take.ts';
import { AppError } from '#domain/app-error.ts';
import { limits } from '#domain/limits.ts';
import { WAV } from '#domain/listening/endless/wav.ts';
import {
  damagedPicture,
  notAPicture,
  PICTURE_SIDE,
  pictureTypes,
  tooManyPixels,
  type UploadPurpose,
} from '#domain/uploads/uploads.ts';

export const PDF = 'application/pdf';
const AVATAR_SIDE = 512;

export interface Content {
  type: string;
  bytes: Uint8Array;
}

function unsupported(type: string, purpose: UploadPurpose): AppError {
  if (purpose !== 'proof' || type.startsWith('image/')) return notAPicture(type);
  const text = msg`This file is not a JPG, PNG, WebP or GIF picture, or a PDF. Save it as one of those, or choose a screenshot of it.`;
  return new AppError(415, 'unsupportedFile', text);
}

/** Draws it afresh, upright and without its metadata, which can say where it was taken. */
async function reencode({ type, bytes }: Content, purpose: UploadPurpose): Promise<Content> {
  const { default: sharp } = await import('sharp');
  const damaged = (): never => {
    throw damagedPicture();
  };
  const picture = sharp(bytes, { limitInputPixels: false, failOn: 'error' });
  const { width, height, hasAlpha } = await picture.metadata().catch(damaged);
  if (width * height > limits.uploadPixels) throw tooManyPixels();
  const side = purpose === 'avatar' ? Math.min(AVATAR_SIDE, width, height) : PICTURE_SIDE;
  const fit = purpose === 'avatar' ? 'cover' : 'inside';
  const format = type === 'image/png' || hasAlpha ? 'png' : 'jpeg';
  const drawn = picture.autoOrient().resize(side, side, { fit, withoutEnlargement: true });
  const encoded = format === 'png' ? drawn.png() : drawn.jpeg({ quality: 88 });
  return { type: `image/${format}`, bytes: await encoded.toBuffer().catch(damaged) };
}

function checkedVoice(bytes: Uint8Array): Content {
  if (isRecording(bytes)) return { type: WAV, bytes };
  const limit = MOST_RECORDING_SECONDS;
  const text = msg`A recording must be a plain WAV file: mono, 16 bits, 32 kHz, and at most ${limit} seconds.`;
  throw new AppError(415, 'unsupportedFile', text);
}

/** What to store for a file, judged by its content and never by its name or declared type. */
export async function inspect(
  bytes: Uint8Array,
  purpose: UploadPurpose | undefined,
): Promise<Content & { purpose: UploadPurpose }> {
  if (purpose === 'voice') return { ...checkedVoice(bytes), purpose };
  const { fileTypeFromBuffer } = await import('file-type');
  const type = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.mime ?? '';
  if (type === PDF && (purpose ?? 'proof') === 'proof') return { type, bytes, purpose: 'proof' };
  if (!pictureTypes.includes(type)) throw unsupported(type, purpose ?? 'proof');
  const use = purpose ?? 'picture';
  return { ...(await reencode({ type, bytes }, use)), purpose: use };
}
