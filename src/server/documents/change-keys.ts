import { createHash } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import { Problem } from '#domain/problem.ts';
import type { Result } from '#domain/sync/protocol.ts';
import type { Db, Tables } from '../db/schema.ts';

export type Outcome = Omit<Result, 'key'>;

export function fingerprintOf(identity: unknown): string {
  return createHash('sha256').update(JSON.stringify(identity)).digest('base64url').slice(0, 16);
}

/** Sync rule 5: what a user's keys have already done, and what they do in this transaction. */
export class ChangeKeys {
  private readonly fresh: Tables['changeKeys'][] = [];

  private constructor(
    private readonly userId: string,
    private readonly known: Map<string, Tables['changeKeys']>,
  ) {}

  static async load(tx: Db, userId: string, keys: string[]): Promise<ChangeKeys> {
    const query = tx.selectFrom('changeKeys').selectAll().where('userId', '=', userId);
    const rows = keys.length ? await query.where('key', 'in', keys).execute() : [];
    return new ChangeKeys(userId, new Map(rows.map((row) => [row.key, row])));
  }

  /** The first outcome of a repeat. A different change under a used key is refused, not dropped. */
  recall(key: string, fingerprint: string): Outcome | Problem | undefined {
    const row = this.known.get(key);
    if (!row) return undefined;
    if (row.fingerprint === fingerprint) return JSON.parse(row.outcome);
    return new Problem(422, 'keyReused', msg`This key was already used for a different change.`);
  }

  record(key: string, fingerprint: string, outcome: Outcome, createdAt: number): void {
    const row = {
      userId: this.userId,
      key,
      fingerprint,
      outcome: JSON.stringify(outcome),
      createdAt,
    };
    this.known.set(key, row);
    this.fresh.push(row);
  }

  async save(tx: Db): Promise<void> {
    if (this.fresh.length) await tx.insertInto('changeKeys').values(this.fresh).execute();
  }
}
