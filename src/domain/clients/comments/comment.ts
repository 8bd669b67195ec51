import * as v from 'valibot';
import { SOMEONE_ELSE } from '../../documents/doer.ts';
import { id, requiredText } from '../../fields.ts';
import { limits } from '../../limits.ts';

export const commentFields = {
  /** Null for a comment on the whole plan. */
  actionId: v.optional(v.nullable(id), null),
  /** The one recipient to whom the plan's owner writes, or null for all. A deleted one is someone else. */
  to: v.optional(v.nullable(v.union([id, v.literal(SOMEONE_ELSE)])), null),
  text: requiredText(limits.comment),
};

export const commentContent = v.object({ planId: v.string(), ...commentFields });
export type Comment = v.InferOutput<typeof commentContent>;
