import { createHash } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { AppError } from '#domain/app-error.ts';
import { DAY_MS, limits } from '#domain/limits.ts';
import type { Result } from '#domain/sync/protocol.ts';
import { chunks } from '../db/chunks.ts';
import { gathered } from '../db/gathered.ts';
import type { Db, Tables } from '../db/schema.ts';

export type Outcome = Omit<Result, 'key'>;

export function fingerprintOf(identity: unknown): string {
  return createHash('sha256').update(JSON.stringify(identity)).digest('base64url').slice(0, 16);
}

/** Longer than an access token lasts, so that no stray copy of an earlier request can outlive it. */
const SETTLED_KEY_MS = 60 * 60_000;

type KeysOfUser = [userId: string, keys: string[]];

function isAmong(
  is: ExpressionBuilder<Tables, 'changeKeys'>,
  asked: KeysOfUser[],
): Expression<SqlBool> {
  return is.or(asked.map(([id, keys]) => is('userId', '=', id).and('key', 'in', keys)));
}

/** Sync rule 5: a key that its device will never send again need not be kept for long. */
export const settleKeys = gathered(async (db, asked: { of: KeysOfUser; now: number }[]) => {
  await db
    .updateTable('changeKeys')
    .set({ expiresAt: Math.max(...asked.map(({ now }) => now)) + SETTLED_KEY_MS })
    .where((is) =>
      isAmong(
        is,
        asked.map(({ of }) => of),
      ),
    )
    .execute();
  return asked;
});

/** Sync rule 5: what users' keys have already done, and what they do in this transaction. */
export class ChangeKeys {
  private readonly fresh: Tables['changeKeys'][] = [];

  /** `known` is by user and key. */
  private constructor(private readonly known: Map<string, Tables['changeKeys']>) {}

  static async load(tx: Db, asked: KeysOfUser[]): Promise<ChangeKeys> {
    const some = asked.filter(([, keys]) => keys.length);
    const query = tx
      .selectFrom('changeKeys')
      .selectAll()
      .where((is) => isAmong(is, some));
    const rows = some.length ? await query.execute() : [];
    return new ChangeKeys(new Map(rows.map((row) => [`${row.userId} ${row.key}`, row])));
  }

  /** The first outcome of a repeat. A different change under a used key is refused, not dropped. */
  recall(userId: string, key: string, fingerprint: string): Outcome | AppError | undefined {
    const row = this.known.get(`${userId} ${key}`);
    if (!row) return undefined;
    if (row.fingerprint === fingerprint) return JSON.parse(row.outcome);
    return new AppError(422, 'keyReused', msg`This key was already used for a different change.`);
  }

  record(userId: string, key: string, fingerprint: string, outcome: Outcome, at: number): void {
    const expiresAt = at + limits.keyDays * DAY_MS;
    const row = { userId, key, fingerprint, outcome: JSON.stringify(outcome), expiresAt };
    this.known.set(`${userId} ${key}`, row);
    this.fresh.push(row);
  }

  async save(tx: Db): Promise<void> {
    for (const rows of chunks(this.fresh, 100))
      await tx.insertInto('changeKeys').values(rows).execute();
  }
}
