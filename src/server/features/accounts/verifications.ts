import { randomInt } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import type { Context } from 'hono';
import type { VerifyInput } from '#domain/accounts/sign-in.ts';
import { DAY_MS } from '#domain/limits.ts';
import type { Locale } from '#domain/locale.ts';
import { Problem } from '#domain/problem.ts';
import type { Db, Tables } from '../../db/schema.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { sendLetter } from '../../mail/letter.ts';
import type { Services } from '../../services.ts';
import { verifyLetter } from './letters.ts';
import { hashOf, invalidToken, newToken } from './link-tokens.ts';
import type { UserRow } from './users.ts';

export type Verification = Tables['verifications'];
export type Registration = Pick<UserRow, 'name' | 'phone' | 'countryId' | 'passwordHash'>;
type Request = Services & { c: Context; locale: Locale };

/** A lapsed registration is kept this long, so that its mail can still be sent again. */
export const RESEND_MS = 7 * DAY_MS;

export const verifyMails = { name: 'verify mail', minutes: 60, perAccount: 5, perAddress: 60 };
const wrongCodes = { name: 'code', minutes: 60, perAccount: 10, perAddress: 100 };

/** Mails a link and a code to `email`. They replace any that the same subject was sent before. */
export async function startVerification(
  context: Request,
  { email, userId, registration }: Pick<Verification, 'email' | 'userId' | 'registration'>,
  name: string,
): Promise<void> {
  const { db, now, locale } = context;
  const token = newToken();
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const row = {
    tokenHash: hashOf(token),
    codeHash: hashOf(`${email} ${code}`),
    email,
    userId,
    subject: userId ?? email,
    registration,
    expiresAt: now() + DAY_MS,
  };
  await db
    .insertInto('verifications')
    .values(row)
    .onConflict((conflict) => conflict.column('subject').doUpdateSet(row))
    .execute();
  await sendLetter(context, { name, email, locale }, verifyLetter(token, code, userId !== null));
}

export async function findRegistration(db: Db, email: string): Promise<Registration | undefined> {
  const row = await db
    .selectFrom('verifications')
    .select('registration')
    .where('subject', '=', email)
    .executeTakeFirst();
  return row?.registration ? JSON.parse(row.registration) : undefined;
}

export async function resendRegistration(context: Request, email: string): Promise<void> {
  const found = await findRegistration(context.db, email);
  const registration = JSON.stringify(found);
  if (found) await startVerification(context, { email, userId: null, registration }, found.name);
}

/** The verification that a link's token, or an address and its code, opens. */
export async function openVerification(
  context: Request,
  { token, email, code }: VerifyInput,
): Promise<Verification> {
  const live = context.db
    .selectFrom('verifications')
    .selectAll()
    .where('expiresAt', '>', context.now());
  if (token || !email || !code) {
    const row = await live.where('tokenHash', '=', hashOf(token ?? '')).executeTakeFirst();
    if (!row) throw invalidToken();
    return row;
  }
  const giveBack = await spendTry(context, wrongCodes, email);
  const row = await live
    .where('email', '=', email)
    .where('codeHash', '=', hashOf(`${email} ${code}`))
    .executeTakeFirst();
  if (!row) throw new Problem(400, 'invalidToken', msg`The code is wrong or has expired.`);
  await giveBack();
  return row;
}

/** Call it in the transaction of the effect, so that a refusal leaves the link usable. */
export async function spendVerification(tx: Db, { tokenHash }: Verification): Promise<void> {
  const spent = await tx
    .deleteFrom('verifications')
    .where('tokenHash', '=', tokenHash)
    .executeTakeFirst();
  if (!spent.numDeletedRows) throw invalidToken();
}
