import { createHash } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import { AppError } from '#domain/app-error.ts';
import type { Result } from '#domain/sync/protocol.ts';
import { chunks } from '../db/chunks.ts';
import type { Db, Tables } from '../db/schema.ts';

export type Outcome = Omit<Result, 'key'>;

export function fingerprintOf(identity: unknown): string {
  return createHash('sha256').update(JSON.stringify(identity)).digest('base64url').slice(0, 16);
}

/** Sync rule 5: what users' keys have already done, and what they do in this transaction. */
export class ChangeKeys {
  private readonly fresh: Tables['changeKeys'][] = [];

  /** `known` is by user and key. */
  private constructor(private readonly known: Map<string, Tables['changeKeys']>) {}

  static async load(tx: Db, asked: [userId: string, keys: string[]][]): Promise<ChangeKeys> {
    const some = asked.filter(([, keys]) => keys.length);
    const query = tx
      .selectFrom('changeKeys')
      .selectAll()
      .where((is) => is.or(some.map(([id, keys]) => is('userId', '=', id).and('key', 'in', keys))));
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
    const row = { userId, key, fingerprint, outcome: JSON.stringify(outcome), createdAt: at };
    this.known.set(`${userId} ${key}`, row);
    this.fresh.push(row);
  }

  async save(tx: Db): Promise<void> {
    for (const rows of chunks(this.fresh, 100))
      await tx.insertInto('changeKeys').values(rows).execute();
  }
}
