import {
  type Customer,
  type CustomerDetails,
  CUSTOMERS_PER_PAGE,
  type SubscriptionFilter,
} from '#domain/admin/customer.ts';
import { notFound } from '#domain/app-error.ts';
import { bareEmail } from '#domain/fields.ts';
import { fold } from '#domain/folding.ts';
import type { Locale } from '#domain/locale.ts';
import type { UserRow } from '../../auth/users.ts';
import type { Db } from '../../db/schema.ts';
import type { Services } from '../../services.ts';
import { profileOf } from '../accounts/profile.ts';
import { devicesOf } from '../accounts/sign-ins.ts';
import { orderView } from '../billing/orders.ts';

type Reader = Pick<Services, 'db' | 'now'> & { locale: Locale };

const BATCH = 1000;

export async function findCustomer(db: Db, id: string): Promise<UserRow> {
  const row = await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound();
  return row;
}

async function customerView(reader: Reader, row: UserRow): Promise<Customer> {
  const { isAdmin, subscriptionStatus, subscription, country } = await profileOf(reader, row);
  const { id, name, email, phone } = row;
  return {
    ...{ id, name, email, phone, isAdmin, subscriptionStatus },
    country: country?.name ?? null,
    endDate: subscription?.endDate ?? null,
    createdAt: new Date(row.createdAt).toISOString(),
  };
}

export async function customerDetailsOf(reader: Reader, id: string): Promise<CustomerDetails> {
  const { db, now } = reader;
  const orders = db.selectFrom('orders').selectAll().where('userId', '=', id);
  return {
    ...(await customerView(reader, await findCustomer(db, id))),
    devices: await devicesOf(db, id, now()),
    orders: (await orders.orderBy('number', 'desc').limit(20).execute()).map(orderView),
  };
}

/** Every word is somewhere in her name or address, or the whole is part of her phone number. */
function matcherFor(search: string): (row: UserRow) => boolean {
  const wanted = fold(bareEmail(search));
  const words = wanted.split(/\s+/);
  // A number is often written with the zero that its international form drops.
  const digits = /^[\d\s()+-]+$/.test(wanted) && wanted.replace(/\D/g, '').replace(/^0+/, '');
  return ({ name, email, phone }) => {
    const text = fold(`${name} ${email}`);
    return words.every((word) => text.includes(word)) || Boolean(digits && phone?.includes(digits));
  };
}

/**
 * Newest first. Neither database folds Arabic letters, so accounts are read in batches and matched
 * here, until the page is full.
 */
export async function searchCustomers(
  reader: Reader,
  {
    search,
    subscription,
    page,
  }: { search: string; subscription: SubscriptionFilter; page: number },
): Promise<Customer[]> {
  const now = reader.now();
  const matches = matcherFor(search);
  const accounts = reader.db
    .selectFrom('users')
    .selectAll()
    .$if(subscription === 'active', (query) => query.where('subscriptionEndsAt', '>', now))
    .$if(subscription === 'ended', (query) => query.where('subscriptionEndsAt', '<=', now))
    .$if(subscription === 'never', (query) => query.where('subscriptionEndsAt', 'is', null))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(BATCH);
  const wanted = page * CUSTOMERS_PER_PAGE;
  const found: UserRow[] = [];
  for (let query = accounts; found.length < wanted;) {
    const rows = await query.execute();
    found.push(...rows.filter(matches));
    const last = rows[BATCH - 1];
    if (!last) break;
    query = accounts.where(({ eb, refTuple, tuple }) =>
      eb(refTuple('createdAt', 'id'), '<', tuple(last.createdAt, last.id)),
    );
    // SQLite's queries block the thread, so this yields to let other requests through.
    await new Promise(setImmediate);
  }
  const shown = found.slice(wanted - CUSTOMERS_PER_PAGE, wanted);
  return Promise.all(shown.map((row) => customerView(reader, row)));
}
