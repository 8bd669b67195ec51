import { randomInt } from 'node:crypto';
import { DAY_MS } from '#domain/limits.ts';
import { hashOf, LINK_MS, newToken } from '../auth/link-tokens.ts';
import type { Db } from '../db/schema.ts';

// A waiting mail holds blanks where its link's token and its code will stand. They are made as it is
// sent, and stored only as hashes, in the row of `linkTokens` or `verifications` with its `secretId`.

export function tokenBlank(secretId: string): string {
  return `${secretId}-token`;
}

export function codeBlank(secretId: string): string {
  return `${secretId}-code`;
}

/** The message with a new token and code, or undefined if its link has been used or cancelled. */
export async function fillSecrets(
  db: Db,
  message: string,
  secretId: string,
  now: number,
): Promise<string | undefined> {
  const token = newToken();
  const filled = message.replaceAll(tokenBlank(secretId), token);
  const link = await db
    .updateTable('linkTokens')
    .set({ hash: hashOf(token), expiresAt: now + LINK_MS })
    .where('secretId', '=', secretId)
    .executeTakeFirst();
  if (link.numUpdatedRows) return filled;

  const verification = await db
    .selectFrom('verifications')
    .select('email')
    .where('secretId', '=', secretId)
    .executeTakeFirst();
  if (!verification) return undefined;
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const codeHash = hashOf(`${verification.email} ${code}`);
  await db
    .updateTable('verifications')
    .set({ tokenHash: hashOf(token), codeHash, expiresAt: now + DAY_MS })
    .where('secretId', '=', secretId)
    .execute();
  return filled.replaceAll(codeBlank(secretId), code);
}
