import * as v from 'valibot';
import { email, requiredText } from '../fields.ts';
import { newPassword, password } from './password.ts';

/** Text at text dot text, without the marks that would make it a list or a name in a mail header. */
export function isEmailAddress(text: string): boolean {
  return /^[^@]+@([^@.]+\.)+[^@.]+$/.test(text) && !/[\s\p{C}<>()[\],;:"\\]/u.test(text);
}

export const newEmail = v.pipe(email, v.check(isEmailAddress, 'email'));

export const NAME_LIMIT = 100;
export const personName = requiredText(NAME_LIMIT);

const details = v.object({
  name: personName,
  email: newEmail,
  phone: requiredText(40),
  countryId: v.number(),
});

export const registerInput = v.object({
  ...details.entries,
  password: newPassword,
  deviceId: v.optional(requiredText(100)),
});

/** `password` is the current one, which proves who is asking. */
export const profileInput = v.object({ ...v.partial(details).entries, password });

export const passwordChangeInput = v.object({ oldPassword: password, newPassword });

export const country = v.object({
  id: v.number(),
  name: v.string(),
  region: v.string(),
  /** ISO 3166-1 alpha-2. */
  code: v.string(),
  dialCode: v.string(),
});
export type Country = v.InferOutput<typeof country>;
