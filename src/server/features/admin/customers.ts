import {
  type Customer,
  type CustomerDetails,
  type CustomerFilter,
  CUSTOMERS_PER_PAGE,
} from '#domain/admin/customer.ts';
import { notFound } from '#domain/app-error.ts';
import type { Locale } from '#domain/locale.ts';
import type { UserRow } from '../../auth/users.ts';
import type { Db } from '../../db/schema.ts';
import type { Services } from '../../services.ts';
import { statusOf } from '../accounts/profile.ts';
import { devicesOf } from '../accounts/sign-ins.ts';
import { orderView } from '../billing/orders.ts';
import { findCountry } from '../site/countries.ts';
import { findCustomers } from './customer-search.ts';

export type Reader = Pick<Services, 'db' | 'now'> & { locale: Locale };

export async function findCustomer(db: Db, id: string): Promise<UserRow> {
  const row = await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound();
  return row;
}

/** Resolves to the function that shows any of these accounts. */
export async function viewerFor(
  { db, now, locale }: Reader,
  rows: UserRow[],
): Promise<(row: UserRow) => Customer> {
  const ids = rows.map(({ id }) => id);
  const theirs = db.selectFrom('orders').select(['userId', 'status']).where('userId', 'in', ids);
  const orders = ids.length ? await theirs.execute() : [];
  const waiting = new Set(
    orders.flatMap(({ userId, status }) => (status === 'pending' ? userId : [])),
  );
  return ({ id, name, email, phone, subscriptionEndsAt: end, ...row }) => ({
    ...{ id, name, email, phone },
    isAdmin: row.role === 'admin',
    subscriptionStatus: statusOf(end, waiting.has(id), now()),
    country: findCountry(row.countryId, locale)?.name ?? null,
    endDate: end === null ? null : new Date(end).toISOString(),
    isTrial: row.trialStartedAt !== null,
    createdAt: new Date(row.createdAt).toISOString(),
  });
}

export async function customerDetailsOf(reader: Reader, id: string): Promise<CustomerDetails> {
  const { db, now } = reader;
  const row = await findCustomer(db, id);
  const orders = db.selectFrom('orders').selectAll().where('userId', '=', id);
  return {
    ...(await viewerFor(reader, [row]))(row),
    devices: await devicesOf(db, id, now()),
    orders: (await orders.orderBy('number', 'desc').limit(20).execute()).map(orderView),
  };
}

export async function searchCustomers(
  reader: Reader,
  { page, ...filter }: CustomerFilter & { page: number },
): Promise<Customer[]> {
  let toSkip = (page - 1) * CUSTOMERS_PER_PAGE;
  const shown: UserRow[] = [];
  for await (const rows of findCustomers(reader, filter)) {
    shown.push(...rows.slice(toSkip, toSkip + CUSTOMERS_PER_PAGE - shown.length));
    toSkip = Math.max(0, toSkip - rows.length);
    if (shown.length === CUSTOMERS_PER_PAGE) break;
  }
  return shown.map(await viewerFor(reader, shown));
}
