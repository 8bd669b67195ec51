import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { requiredText } from './fields.ts';
import { limits, megabytes } from './limits.ts';
import { Problem } from './problem.ts';

/** A proof is for its owner and Admins. The others are for any signed-in user who has the address. */
export const uploadPurpose = v.picklist(['picture', 'avatar', 'proof']);
export type UploadPurpose = v.InferOutput<typeof uploadPurpose>;

export function uploadUrl(id: string): string {
  return `/media/uploads/${id}`;
}

/** An upload's id, from the id itself or from any address that ends in it. */
export const uploadReference = v.pipe(
  requiredText(),
  v.transform((text) => text.slice(text.lastIndexOf('/') + 1)),
);

export function uploadTooLarge(): Problem {
  const limit = megabytes(limits.uploadBytes);
  return new Problem(413, 'fileTooLarge', msg`A file can be at most ${limit} MB.`);
}
