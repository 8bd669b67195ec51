import { createHash } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import type { Context } from 'hono';
import { sql } from 'kysely';
import { AppError } from '#domain/app-error.ts';
import type { Db } from '../db/schema.ts';
import type { Services } from '../services.ts';

export interface Allowance {
  name: string;
  minutes: number;
  perAccount: number;
  perAddress: number;
  /** For all callers together, on a server that cannot tell their addresses apart. */
  perSite?: number;
}

type Subject = [name: string, most: number];

/**
 * The server speaks only HTTP, so a proxy is in front even when none is declared. Every caller then
 * has that proxy's address, and counting by it would let a few people's tries refuse everyone's.
 */
function networkSubjects(c: Context, proxies: number, allowance: Allowance): Subject[] {
  if (!proxies) return allowance.perSite ? [['site', allowance.perSite]] : [];
  // Each proxy appends the address that it saw. Earlier entries come from the caller, and cannot be
  // trusted.
  const forwarded = c.req.header('x-forwarded-for')?.split(',').at(-proxies)?.trim();
  const address = forwarded ?? c.env?.incoming?.socket?.remoteAddress ?? 'unknown';
  return [[`address ${address}`, allowance.perAddress]];
}

function keyOf({ name }: Allowance, subject: string): string {
  return createHash('sha256').update(`${name} ${subject}`).digest('base64url');
}

async function takePoints(db: Db, key: string, count = 1): Promise<void> {
  await db
    .updateTable('rateLimits')
    .set({ points: sql`points - ${count}` })
    .where('key', '=', key)
    .where('points', '>=', count)
    .execute();
}

/** Gives an account back a try that an earlier request spent. */
export function returnTry(db: Db, allowance: Allowance, account: string): Promise<void> {
  return takePoints(db, keyOf(allowance, `account ${account}`));
}

/** Gives an account its whole allowance back. */
export async function clearTries(db: Db, allowance: Allowance, account: string): Promise<void> {
  await db
    .deleteFrom('rateLimits')
    .where('key', '=', keyOf(allowance, `account ${account}`))
    .execute();
}

/**
 * Spends `count` tries of an account's allowance and of the caller's address's, or throws a 429.
 * The counts are rows, so they hold across instances and restarts on either database. A limiter
 * library would need its own SQLite connection, which blocks the thread behind an open transaction.
 * Resolves to a function that gives the try back, for limits that count only failures.
 */
export async function spendTry(
  { db, now, c, config }: Pick<Services, 'db' | 'now' | 'config'> & { c: Context },
  allowance: Allowance,
  account: string,
  count = 1,
): Promise<() => Promise<void>> {
  const time = now();
  const fresh = time + allowance.minutes * 60_000;
  const lapsed = sql`rate_limits.expires_at <= ${time}`;
  const keys: string[] = [];
  const giveBack = async (): Promise<void> => {
    for (const key of keys) await takePoints(db, key, count);
  };
  const subjects: Subject[] = [
    ...networkSubjects(c, config.MASAR_PROXIES, allowance),
    [`account ${account}`, allowance.perAccount],
  ];
  for (const [subject, most] of subjects) {
    const key = keyOf(allowance, subject);
    const { points, expiresAt } = await db
      .insertInto('rateLimits')
      .values({ key, points: count, expiresAt: fresh })
      .onConflict((conflict) =>
        conflict.column('key').doUpdateSet({
          points: sql`case when ${lapsed} then ${count} else rate_limits.points + ${count} end`,
          expiresAt: sql`case when ${lapsed} then ${fresh} else rate_limits.expires_at end`,
        }),
      )
      .returning(['points', 'expiresAt'])
      .executeTakeFirstOrThrow();
    keys.push(key);
    if (points > most) {
      // A refused try is not counted: other people may share the address, and fewer tries may fit.
      await giveBack();
      const retryAfterSeconds = Math.ceil((expiresAt - time) / 1000);
      const minutes = Math.ceil(retryAfterSeconds / 60);
      const text = msg`Too many tries. Try again in ${minutes} min.`;
      throw new AppError(429, 'tooManyTries', text, { retryAfterSeconds });
    }
  }
  return giveBack;
}
