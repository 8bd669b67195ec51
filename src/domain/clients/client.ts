import * as v from 'valibot';
import { isEmailAddress } from '../accounts/profile.ts';
import { bareEmail, id, optionalText, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';

export const clientFields = {
  name: requiredText(),
  /** Where her programmes are sent. */
  email: v.nullable(
    v.pipe(
      v.string(),
      v.metadata({ examples: ['huda@example.com', 'omar@example.com'] }),
      v.transform(bareEmail),
      v.maxCodePoints(254),
      v.check((text) => !text || isEmailAddress(text), 'email'),
      v.transform((text) => text || null),
    ),
  ),
  note: optionalText(limits.longText),
  /** Her account, once it has accepted a programme. It opens nothing: only a share does. */
  accountId: v.nullable(id),
};

export const clientContent = v.object({
  name: clientFields.name,
  email: v.optional(clientFields.email, null),
  note: v.optional(clientFields.note, null),
  accountId: v.optional(clientFields.accountId, null),
});
export type Client = v.InferOutput<typeof clientContent>;
