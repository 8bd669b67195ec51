import { createHash, randomBytes } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import { AppError } from '#domain/app-error.ts';
import type { Db } from '../db/schema.ts';
import type { Services } from '../services.ts';
import { canSignIn, type UserRow } from './users.ts';

export const LINK_MS = 60 * 60_000;
type Purpose = 'autologin' | 'reset';

// Only the hash is stored, so a copy of the database opens no link.
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

export function invalidToken(): AppError {
  return new AppError(400, 'invalidToken', msg`Invalid or expired token`);
}

/** A single-use, expiring token for a link. */
export async function issueLinkToken(
  { db, now }: Services,
  userId: string,
  purpose: Purpose,
  secretId: string | null = null,
): Promise<string> {
  const token = newToken();
  const expiresAt = now() + LINK_MS;
  await db
    .insertInto('linkTokens')
    .values({ hash: hashOf(token), userId, purpose, expiresAt, secretId })
    .execute();
  return token;
}

/** A link whose token is made when its mail is sent. Resolves to the `secretId` for that mail. */
export async function reserveLink(
  services: Services,
  userId: string,
  purpose: Purpose,
): Promise<string> {
  const secretId = newToken();
  await issueLinkToken(services, userId, purpose, secretId);
  return secretId;
}

export async function holderOfLinkToken(
  { db, now, config }: Services,
  token: string,
  purpose: Purpose,
): Promise<UserRow> {
  const user = await db
    .selectFrom('linkTokens')
    .innerJoin('users', 'users.id', 'linkTokens.userId')
    .selectAll('users')
    .where('hash', '=', hashOf(token))
    .where('purpose', '=', purpose)
    .where('expiresAt', '>', now())
    .executeTakeFirst();
  if (!user || !canSignIn(user, config)) throw invalidToken();
  return user;
}

/** Call it in the transaction of the effect, so that a refusal leaves the link usable. */
export async function spendLinkToken(tx: Db, token: string): Promise<void> {
  const spent = await tx
    .deleteFrom('linkTokens')
    .where('hash', '=', hashOf(token))
    .executeTakeFirst();
  if (!spent.numDeletedRows) throw invalidToken();
}
