import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '../app-error.ts';
import { limits, megabytes } from '../limits.ts';
import { fileControls } from './shape.ts';

/** What an Admin uploads a file as. */
export const fileUse = v.picklist([...fileControls, 'logo']);
export type FileUse = v.InferOutput<typeof fileUse>;

export const asset = v.object({
  url: v.string(),
  type: v.string(),
  bytes: v.number(),
  /** The length of a recording. */
  seconds: v.nullable(v.number()),
  /** Says so if some of the supported phones cannot play it. */
  warning: v.optional(v.string()),
});
export type Asset = v.InferOutput<typeof asset>;

const RECORDING_BYTES = 2 * 1024 ** 3;

export function mostBytesOf(use: FileUse): number {
  return use === 'audio' || use === 'video' ? RECORDING_BYTES : limits.uploadBytes;
}

export function tooLargeFor(use: FileUse): AppError {
  const limit = megabytes(mostBytesOf(use));
  return new AppError(413, 'fileTooLarge', msg`A file can be at most ${limit} MB.`);
}
