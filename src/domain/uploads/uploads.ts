import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '../app-error.ts';
import { requiredText } from '../fields.ts';
import { limits, megabytes } from '../limits.ts';
import { WAV } from '../listening/endless/wav.ts';

/** A voice is for its owner alone, and a proof for her and Admins. The others are for any signed-in user who has the address. */
export const uploadPurpose = v.picklist(['picture', 'avatar', 'proof', 'voice']);
export type UploadPurpose = v.InferOutput<typeof uploadPurpose>;

/** Of a file that waits on a device: it is one or the other. */
export function purposeOf({ type }: { type: string }): 'picture' | 'voice' {
  return type === WAV ? 'voice' : 'picture';
}

export function uploadUrl(id: string): string {
  return `/media/uploads/${id}`;
}

const ADDRESSES = /\/media\/uploads\/[\da-f-]{36}/gi;

/** Undefined for any address but an upload's. */
export function uploadIdOf(url: string): string | undefined {
  return url.match(ADDRESSES)?.[0] === url ? url.slice(uploadUrl('').length) : undefined;
}

/** The addresses of uploads in any value, at any depth: no kind has to declare its pictures. */
export function uploadsIn(value: unknown): string[] {
  const found = new Set<string>();
  function search(item: unknown): void {
    if (typeof item === 'string') item.match(ADDRESSES)?.forEach((url) => found.add(url));
    else if (typeof item === 'object' && item !== null) Object.values(item).forEach(search);
  }
  search(value);
  return [...found];
}

/** The longest side of a picture that is kept. A4 at 300 dpi needs 3,508 pixels. */
export const PICTURE_SIDE = 3600;

/** An upload's id, from the id itself or from any address that ends in it. */
export const uploadReference = v.pipe(
  requiredText(),
  v.transform((text) => text.slice(text.lastIndexOf('/') + 1)),
);

/** What every picture field takes. An iPhone turns its own photos into JPEG for a field that names these. */
export const pictureTypes = ['image/jpeg', 'image/png', 'image/webp', 'image/gif'];

/** `type` is what the file turned out to be, if that is known. */
export function notAPicture(type = ''): AppError {
  const text = /hei[cf]/.test(type)
    ? msg`Export this HEIC photo as JPG, or choose a screenshot of it.`
    : msg`This file is not a JPG, PNG, WebP or GIF picture.`;
  return new AppError(415, 'unsupportedFile', text);
}

export function damagedPicture(): AppError {
  return new AppError(400, 'damagedPicture', msg`This picture is damaged and cannot be read.`);
}

export function tooManyPixels(): AppError {
  const limit = limits.uploadPixels / 1e6;
  return new AppError(413, 'tooManyPixels', msg`A picture can be at most ${limit} megapixels.`);
}

export function uploadTooLarge(): AppError {
  const limit = megabytes(limits.uploadBytes);
  return new AppError(413, 'fileTooLarge', msg`A file can be at most ${limit} MB.`);
}
