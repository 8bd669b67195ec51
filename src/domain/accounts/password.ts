import { msg } from '@lingui/core/macro';
import * as v from 'valibot';

// Held left to right, so that Arabic text around them does not reorder them.
const SPECIALS = '\u2066!@#$%^&*\u2069';

/** The rule for every new password, in the pieces that the live hints show. */
export const passwordChecks = [
  { label: msg`At least 8 characters`, pattern: /.{8}/u },
  { label: msg`A small letter (a–z)`, pattern: /[a-z]/ },
  { label: msg`A capital letter (A–Z)`, pattern: /[A-Z]/ },
  { label: msg`A digit (0–9)`, pattern: /\d/ },
  { label: msg`One of ${SPECIALS}`, pattern: /[!@#$%^&*]/ },
  { label: msg`No other characters or spaces`, pattern: /^[a-zA-Z\d!@#$%^&*]+$/ },
];

export const passwordRequirements = msg`A password needs at least 8 characters, with a small letter, a capital letter, a digit and one of ${SPECIALS}, and no other characters.`;

export function isGoodPassword(password: string): boolean {
  return passwordChecks.every(({ pattern }) => pattern.test(password));
}

/** As typed: a password is never trimmed. */
export const password = v.pipe(v.string(), v.nonEmpty(), v.maxCodePoints(500));
export const newPassword = v.pipe(password, v.check(isGoodPassword, 'password'));
