import { msg } from '@lingui/core/macro';
import { verify } from '@node-rs/argon2';
import type { Context } from 'hono';
import { AppError } from '#domain/app-error.ts';
import { hashPassword, type UserRow } from '../../auth/users.ts';
import type { Db } from '../../db/schema.ts';
import { withUserLock } from '../../db/user-lock.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { sendEmail } from '../../mail/email.ts';
import type { Services } from '../../services.ts';
import { passwordChangedEmail } from './emails.ts';

// An office or a mobile carrier puts many people behind one address, so its allowance is far more
// than their typos can use. It is there to stop one guess at each of a great many accounts.
export const wrongPasswords = { name: 'login', minutes: 15, perAccount: 10, perAddress: 2000 };

/** Counts a wrong guess against the account's allowance. An undefined hash matches nothing. */
export async function passwordMatches(
  context: Services & { c: Context },
  email: string,
  hash: string | undefined,
  password: string,
): Promise<boolean> {
  const giveBack = await spendTry(context, wrongPasswords, email);
  // An unknown address costs a hash too, so that timing does not tell who has an account.
  if (!hash) await hashPassword(password);
  const right = hash !== undefined && (await verify(hash, password));
  if (right) await giveBack();
  return right;
}

/** For a signed-in user. Not a 401, which would mean that her sign-in has ended. */
export async function confirmPassword(
  context: Services & { c: Context },
  user: UserRow,
  password: string,
): Promise<void> {
  if (await passwordMatches(context, user.email, user.passwordHash, password)) return;
  throw new AppError(400, 'wrongPassword', msg`The current password is wrong.`);
}

/** Ends all that the old password may have opened: other devices, links, a change of address. */
export async function setPassword(
  services: Services,
  user: UserRow,
  password: string,
  { keep = '', alongside }: { keep?: string; alongside?: (tx: Db) => Promise<void> },
): Promise<void> {
  const passwordHash = await hashPassword(password);
  await withUserLock(services.db, user.id, async (tx) => {
    await alongside?.(tx);
    await tx.updateTable('users').set({ passwordHash }).where('id', '=', user.id).execute();
    await tx.deleteFrom('signIns').where('userId', '=', user.id).where('id', '!=', keep).execute();
    await tx.deleteFrom('linkTokens').where('userId', '=', user.id).execute();
    await tx.deleteFrom('verifications').where('subject', '=', user.id).execute();
  });
  await services.pokes.send([user.id], keep);
  await sendEmail(services, user, passwordChangedEmail);
}
