import { msg } from '@lingui/core/macro';
import {
  type Customer,
  customerFilter,
  type CustomerFilter,
  standingOf,
} from '#domain/admin/customer.ts';
import { priceOf } from '#domain/billing/money.ts';
import { orderStatusLabels } from '#domain/billing/order-statuses.ts';
import { methodLabels } from '#domain/billing/order.ts';
import type { Db } from '../../db/schema.ts';
import { takeTurn } from '../../give-way.ts';
import { record } from '../../http/admin-log.ts';
import { type Route, route } from '../../http/route.ts';
import { sendSheet, type SheetColumn } from '../../http/send-sheet.ts';
import type { OrderRow } from '../billing/orders.ts';
import { findCustomers } from './customer-search.ts';
import { type Reader, viewerFor } from './customers.ts';

const BATCH = 200;

const dayOf = (time: string | number | null): Date | null => (time ? new Date(time) : null);

const customerColumns: SheetColumn<Customer>[] = [
  [msg`Name`, ({ name }) => name],
  [msg`E-mail`, ({ email }) => email],
  [msg`Phone`, ({ phone }) => phone],
  [msg`Country`, ({ country }) => country],
  [msg`Status`, standingOf],
  [msg`Last day`, ({ endDate }) => dayOf(endDate)],
  [msg`Registered on`, ({ createdAt }) => dayOf(createdAt)],
];

async function* customerBatches(reader: Reader, filter: CustomerFilter): AsyncIterable<Customer[]> {
  for await (const rows of findCustomers(reader, filter)) {
    yield rows.map(await viewerFor(reader, rows));
  }
}

type OrderLine = OrderRow &
  Record<'name' | 'email' | 'code', string | null> & { refunded: number | null };

const orderColumns: SheetColumn<OrderLine>[] = [
  [msg`Order number`, ({ id }) => id],
  [msg`Ordered on`, ({ createdAt }) => dayOf(createdAt)],
  [msg`Name`, ({ name }) => name ?? msg`A deleted account`],
  [msg`E-mail`, ({ email }) => email],
  [msg`Length in years`, ({ years }) => years],
  [msg`Price`, priceOf],
  [msg`Currency`, ({ currency }) => currency],
  [msg`Discount in percent`, ({ percent }) => percent],
  [msg`Code`, ({ code }) => code],
  [msg`Payment method`, ({ paymentMethod }) => methodLabels[paymentMethod]],
  [msg`Status`, ({ status }) => orderStatusLabels[status]],
  [msg`Paid on`, ({ paidAt }) => dayOf(paidAt)],
  [msg`Refunds`, ({ refunded, currency }) => refunded && priceOf({ amount: refunded, currency })],
  [msg`Reason for rejecting`, ({ reason }) => reason],
];

async function* orderBatches(db: Db): AsyncIterable<OrderLine[]> {
  const newestFirst = db
    .selectFrom('orders')
    .leftJoin('users', 'users.id', 'orders.userId')
    .leftJoin('codes', 'codes.id', 'orders.codeId')
    .selectAll('orders')
    .select(['users.name', 'users.email', 'codes.code'])
    .select(({ selectFrom }) =>
      selectFrom('refunds')
        .select(({ fn }) => fn.max('total').as('total'))
        .whereRef('orderId', '=', 'orders.id')
        .as('refunded'),
    )
    .orderBy('orders.createdAt', 'desc')
    .orderBy('orders.id', 'desc')
    .limit(BATCH);
  for (let query = newestFirst; ; await takeTurn()) {
    const rows = await query.execute();
    yield rows;
    const last = rows[BATCH - 1];
    if (!last) return;
    query = newestFirst.where(({ eb, refTuple, tuple }) =>
      eb(refTuple('orders.createdAt', 'orders.id'), '<', tuple(last.createdAt, last.id)),
    );
  }
}

export const routes: Route[] = [
  route({
    route: 'GET /admin/customers/export',
    access: 'admin',
    summary: 'All the accounts that a search finds, as a spreadsheet',
    input: customerFilter,
    answers: 'spreadsheet',
    handle: async (call) => {
      await record(call, 'customer.export');
      return sendSheet(call, 'customers', customerColumns, customerBatches(call, call.input));
    },
  }),
  route({
    route: 'GET /admin/orders/export',
    access: 'admin',
    summary: 'Every order, as a spreadsheet',
    answers: 'spreadsheet',
    handle: async (call) => {
      await record(call, 'order.export');
      return sendSheet(call, 'orders', orderColumns, orderBatches(call.db));
    },
  }),
];
