import { msg } from '@lingui/core/macro';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { AppError } from '#domain/app-error.ts';
import { priceOf } from '#domain/billing/money.ts';
import type { Order, Quotation } from '#domain/billing/order.ts';
import { uploadUrl } from '#domain/uploads/uploads.ts';
import type { Db, Tables } from '../../db/schema.ts';

export type OrderRow = Tables['orders'];

export function findOrder(db: Db, id: string): Promise<OrderRow | undefined> {
  return db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();
}

export function latestOrder(db: Db, userId: string): Promise<OrderRow | undefined> {
  return db
    .selectFrom('orders')
    .selectAll()
    .where('userId', '=', userId)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export function notPending(): AppError {
  return new AppError(409, 'notPending', msg`This order is no longer waiting.`);
}

export function orderView(row: OrderRow): Order {
  const { id, quotationId, currency, paymentMethod, status, reason, percent, fullAmount } = row;
  return {
    id,
    quotationId,
    duration: row.years,
    price: priceOf(row),
    currency,
    discount:
      percent && fullAmount
        ? { percent, fullPrice: priceOf({ amount: fullAmount, currency }) }
        : null,
    paymentMethod,
    status,
    proveUrl: row.transferProofId && uploadUrl(row.transferProofId),
    nationalityProofUrl: row.nationalityProofId && uploadUrl(row.nationalityProofId),
    reason,
    createdAt: new Date(row.createdAt).toISOString(),
  };
}

export function quotationView(row: Tables['quotations']): Quotation {
  const { id, years, currency, needsProof } = row;
  return { id, duration: years, price: priceOf(row), currency, needsProof: needsProof === 1 };
}

/** A card order's payment approves it, and its proof of nationality waits for an Admin afterwards. */
export function isProofUnchecked({ status, decidedBy, nationalityProofId }: OrderRow): boolean {
  return status === 'approved' && decidedBy === null && nationalityProofId !== null;
}

/** The same, in a query. */
export function hasUncheckedProof(is: ExpressionBuilder<Tables, 'orders'>): Expression<SqlBool> {
  return is('status', '=', 'approved')
    .and('decidedBy', 'is', null)
    .and('nationalityProofId', 'is not', null);
}

/**
 * Before an account is deleted. Its paid orders stay in the books, with nothing of hers on them. So
 * does one that may have been paid, until Stripe has said.
 */
export async function unnameOrders(tx: Db, userId: string): Promise<void> {
  await tx
    .deleteFrom('orders')
    .where((where) => where.and({ userId, checkoutOpen: 0 }))
    .where('paidAt', 'is', null)
    .execute();
  const hers = tx.updateTable('orders').where('userId', '=', userId);
  await hers.set({ status: 'cancelled' }).where('status', '=', 'pending').execute();
  await hers.set({ transferProofId: null, nationalityProofId: null, reason: null }).execute();
}
