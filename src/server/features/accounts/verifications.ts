import { msg } from '@lingui/core/macro';
import type { Context } from 'hono';
import type { VerifyInput } from '#domain/accounts/sign-in.ts';
import { AppError } from '#domain/app-error.ts';
import { DAY_MS } from '#domain/limits.ts';
import type { Locale } from '#domain/locale.ts';
import { hashOf, invalidToken, newToken } from '../../auth/link-tokens.ts';
import type { UserRow } from '../../auth/users.ts';
import type { Db, Tables } from '../../db/schema.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { sendEmail } from '../../mail/email.ts';
import type { Services } from '../../services.ts';
import { verifyEmail } from './emails.ts';

export type Verification = Tables['verifications'];
export type Registration = Pick<UserRow, 'name' | 'phone' | 'countryId' | 'passwordHash'>;
type Asker = { email: string; deviceId?: string };
type Request = Services & { c: Context; locale: Locale };

/** A lapsed registration is kept this long, so that its mail can still be sent again. */
export const RESEND_MS = 7 * DAY_MS;

// Anyone can have these sent to any address, so they are bounded even for the site as a whole.
export const verifyMails = {
  name: 'verify mail',
  minutes: 60,
  perAccount: 5,
  perAddress: 300,
  perSite: 3000,
};
const wrongCodes = { name: 'code', minutes: 60, perAccount: 10, perAddress: 2000 };

/** Each device has its own try, so that a stranger who registers her address does not replace hers. */
export function registrationSubject(email: string, deviceId = ''): string {
  return `${email} ${deviceId}`;
}

/** Mails a link and a code to `email`. They replace any that the same subject was sent before. */
export async function startVerification(
  context: Request,
  {
    email,
    userId,
    subject,
    registration,
  }: Pick<Verification, 'email' | 'userId' | 'subject' | 'registration'>,
  name: string,
): Promise<void> {
  const { db, now, locale } = context;
  const secretId = newToken();
  const row = {
    // These are placeholders that no link or code matches. The real ones are made as the mail is
    // sent.
    tokenHash: hashOf(newToken()),
    codeHash: '',
    secretId,
    email,
    userId,
    subject,
    registration,
    expiresAt: now() + DAY_MS,
  };
  await db
    .insertInto('verifications')
    .values(row)
    .onConflict((conflict) => conflict.column('subject').doUpdateSet(row))
    .execute();
  await sendEmail(context, { name, email, locale }, verifyEmail(secretId, userId !== null));
}

/** What waits on an address: the try of this subject, or else the latest. */
async function findWaiting(db: Db, email: string, own: string): Promise<Verification | undefined> {
  const rows = await db
    .selectFrom('verifications')
    .selectAll()
    .where('email', '=', email)
    .orderBy('expiresAt', 'desc')
    .execute();
  return rows.find(({ subject }) => subject === own) ?? rows[0];
}

export async function findRegistration(
  db: Db,
  { email, deviceId }: Asker,
): Promise<(Registration & { row: Verification }) | undefined> {
  const row = await findWaiting(db, email, registrationSubject(email, deviceId));
  return row?.registration ? { ...JSON.parse(row.registration), row } : undefined;
}

export async function resendRegistration(context: Request, asker: Asker): Promise<void> {
  const found = await findRegistration(context.db, asker);
  if (found) await startVerification(context, found.row, found.name);
}

/** The verification that a link's token, or an address and its code, opens. */
export async function openVerification(
  context: Request,
  { token, email, code, deviceId }: VerifyInput,
): Promise<Verification> {
  const { db, now } = context;
  if (token || !email || !code) {
    const row = await db
      .selectFrom('verifications')
      .selectAll()
      .where('tokenHash', '=', hashOf(token ?? ''))
      .executeTakeFirst();
    if (!row || row.expiresAt <= now()) throw invalidToken();
    return row;
  }
  const giveBack = await spendTry(context, wrongCodes, email);
  // The code is checked against one row only, or each further registration would improve the odds
  // of a guess.
  const row = await findWaiting(db, email, registrationSubject(email, deviceId));
  if (row?.codeHash !== hashOf(`${email} ${code}`) || row.expiresAt <= now()) {
    const text = msg`The code is wrong or has expired. If you have opened the mail’s link, the address is verified: just log in.`;
    throw new AppError(400, 'invalidToken', text);
  }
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
