import { msg } from '@lingui/core/macro';
import { expressionBuilder } from 'kysely';
import * as v from 'valibot';
import type { AdminAction } from '#domain/admin/log.ts';
import { notFound, AppError } from '#domain/app-error.ts';
import { ORDERS_PER_PAGE, orderStatus, type QueuedOrder } from '#domain/billing/order.ts';
import { pageNumber, requiredText } from '#domain/fields.ts';
import { uploadUrl } from '#domain/uploads/uploads.ts';
import { type AdminCall, record } from '../../http/admin-log.ts';
import { type Route, route } from '../../http/route.ts';
import { findCountry } from '../site/countries.ts';
import { refundOrder, refuseIfPaid, settleCheckout } from './card-payments.ts';
import { acceptProof, approveOrder, endOrder } from './decisions.ts';
import {
  findOrder,
  hasUncheckedProof,
  isProofUnchecked,
  notPending,
  type OrderRow,
  orderView,
} from './orders.ts';

function recordDecision(call: AdminCall, action: AdminAction, order: OrderRow): Promise<void> {
  const { duration, price, currency } = orderView(order);
  return record(call, action, {
    customerId: order.userId ?? undefined,
    terms: { duration, price, currency },
  });
}

async function approve(call: AdminCall, order: OrderRow): Promise<OrderRow | undefined> {
  const decidedBy = call.caller.user.id;
  if (isProofUnchecked(order)) return acceptProof(call, order, decidedBy);
  if (!order.checkoutId) return approveOrder(call, order, { decidedBy });
  if (order.status !== 'pending') return undefined;
  await settleCheckout(call, order.checkoutId);
  const settled = await findOrder(call.db, order.id);
  if (settled?.status === 'approved') return settled;
  throw new AppError(409, 'cardOrder', msg`Stripe has no payment for this order.`);
}

export const routes: Route[] = [
  route({
    route: 'GET /admin/orders',
    access: 'admin',
    summary:
      'A page of orders. `pending` has paid ones with an unchecked proof too, oldest first and before unpaid card orders',
    input: v.object({ status: v.optional(orderStatus, 'pending'), page: pageNumber }),
    handle: async ({ db, input: { status, page }, locale }): Promise<QueuedOrder[]> => {
      const isQueue = status === 'pending';
      const rows = await db
        .selectFrom('orders')
        .leftJoin('users', 'users.id', 'orders.userId')
        .leftJoin('uploads as transfer', 'transfer.id', 'orders.transferProofId')
        .leftJoin('uploads as nationality', 'nationality.id', 'orders.nationalityProofId')
        .selectAll('orders')
        .select(['users.name', 'users.email', 'users.phone', 'users.countryId'])
        .select(['transfer.type as transferType', 'nationality.type as nationalityType'])
        .where((is) =>
          is.or([
            is('status', '=', status),
            ...(isQueue ? [hasUncheckedProof(expressionBuilder())] : []),
          ]),
        )
        .$if(isQueue, (query) => query.orderBy((is) => is.and({ paymentMethod: 'card', status })))
        .orderBy('orders.createdAt', isQueue ? 'asc' : 'desc')
        .orderBy('orders.id')
        .limit(ORDERS_PER_PAGE)
        .offset((page - 1) * ORDERS_PER_PAGE)
        .execute();
      return rows.map((row) => {
        const { userId: id, name, email, phone } = row;
        const proofs = [
          [row.transferProofId, row.transferType],
          [row.nationalityProofId, row.nationalityType],
        ].flatMap(([proofId, type]) => (proofId && type ? [[uploadUrl(proofId), type]] : []));
        const country = findCountry(row.countryId, locale)?.name ?? null;
        const user = id && email ? { id, name: name ?? '', email, phone, country } : null;
        return {
          ...orderView(row),
          user,
          proofUnchecked: isProofUnchecked(row),
          proofTypes: Object.fromEntries(proofs),
        };
      });
    },
  }),
  route({
    route: 'PUT /admin/orders/:id/approve',
    access: 'admin',
    summary:
      'Approve a pending order, or accept a paid one’s proof. A card order must have been paid',
    handle: async (context) => {
      const order = await findOrder(context.db, context.params.id);
      if (!order) throw notFound();
      const action = isProofUnchecked(order) ? 'order.acceptProof' : 'order.approve';
      const approved = await approve(context, order);
      if (!approved) throw notPending();
      await recordDecision(context, action, approved);
      return orderView(approved);
    },
  }),
  route({
    route: 'PUT /admin/orders/:id/reject',
    access: 'admin',
    summary:
      'Reject a pending order, or refund a paid one with an unchecked proof. The customer is told the reason',
    input: v.object({ reason: requiredText() }),
    handle: async (context) => {
      const { db, params, input, caller } = context;
      const order = await findOrder(db, params.id);
      if (!order) throw notFound();
      const rejection = { ...input, decidedBy: caller.user.id };
      const isPaid = isProofUnchecked(order);
      await refuseIfPaid(context, order);
      const rejected = await (isPaid ? refundOrder : endOrder)(context, order, rejection);
      if (!rejected) throw notPending();
      await recordDecision(context, isPaid ? 'order.refund' : 'order.reject', rejected);
      return orderView(rejected);
    },
  }),
];
