import type { Code } from '#domain/billing/code.ts';
import { utcDate } from '#domain/calendar-date.ts';
import type { Db, Tables } from '../../../db/schema.ts';

export type CodeRow = Tables['codes'] & Omit<Tables['codeBatches'], 'id'>;

/** Each code with the terms of its batch. */
export function selectCodes(db: Db) {
  return db
    .selectFrom('codes')
    .innerJoin('codeBatches', 'codeBatches.id', 'codes.batchId')
    .selectAll('codes')
    .select(['days', 'percent', 'uses', 'until', 'note', 'createdAt']);
}

export function hasExpired({ until }: Pick<CodeRow, 'until'>, now: number): boolean {
  return until !== null && until < utcDate(now);
}

export function statusOf(row: CodeRow, now: number): Code['status'] {
  if (row.revokedAt !== null) return 'revoked';
  if (row.used >= row.uses) return 'used';
  return hasExpired(row, now) ? 'expired' : 'open';
}

export function codeView(row: CodeRow, now: number): Code {
  const { revokedAt: _, createdAt, ...shown } = row;
  return { ...shown, status: statusOf(row, now), createdAt: new Date(createdAt).toISOString() };
}

/** The codes that this user has redeemed. */
export function selectRedeemed(db: Db, userId: string) {
  return selectCodes(db)
    .innerJoin('codeUses', 'codeUses.codeId', 'codes.id')
    .select('usedAt')
    .where('userId', '=', userId);
}

export interface Discount {
  id: string;
  code: string;
  percent: number;
}

/** The discounts that she has redeemed and that no paid order has had yet, the largest first. */
export async function heldDiscounts(db: Db, userId: string, now: number): Promise<Discount[]> {
  const spent = db
    .selectFrom('orders')
    .select('codeId')
    .where('userId', '=', userId)
    .where('paidAt', 'is not', null)
    .where('codeId', 'is not', null);
  const rows = await selectRedeemed(db, userId)
    .where('percent', 'is not', null)
    .$narrowType<{ percent: number }>()
    .where('revokedAt', 'is', null)
    .where('codes.id', 'not in', spent)
    .orderBy('percent', 'desc')
    .orderBy('codes.id')
    .execute();
  return rows.filter((row) => !hasExpired(row, now));
}
