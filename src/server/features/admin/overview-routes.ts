import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import { ENDING_DAYS } from '#domain/admin/customer.ts';
import {
  lastMonths,
  type Month,
  type MonthFigures,
  type Overview,
  type Revenue,
} from '#domain/admin/overview.ts';
import { type Money, priceOf } from '#domain/billing/money.ts';
import { DAY_MS } from '#domain/limits.ts';
import { enabledUsers } from '../../auth/users.ts';
import type { Db, Tables } from '../../db/schema.ts';
import { takeTurn } from '../../give-way.ts';
import { type Route, route } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import { hasUncheckedProof } from '../billing/orders.ts';

// Each query reads one month of an index, and other requests get their turn between months.

const SOONEST = 10;

async function countOf<T extends keyof Tables>(
  query: SelectQueryBuilder<Tables, T, object>,
): Promise<number> {
  const [row] = await query
    .select(sql<number>`count(*)`.as('count'))
    .$castTo<{ count: number }>()
    .execute();
  return row?.count ?? 0;
}

/** The customers whose time ends after `after`, and no later than `until`. */
function endingIn({ db, config }: Services, after: number, until = Number.MAX_SAFE_INTEGER) {
  return enabledUsers(db, config)
    .where('subscriptionEndsAt', '>', after)
    .where('subscriptionEndsAt', '<=', until)
    .where('role', '!=', 'admin');
}

function subscribersEndingIn(services: Services, after: number, until?: number) {
  return endingIn(services, after, until).where('trialStartedAt', 'is', null);
}

interface Books {
  paid: Money[];
  refunded: Money[];
}

/** PostgreSQL's sum of a bigint is a decimal, which its driver gives as text. */
function sumOf(amount: Expression<number>) {
  return sql<number>`cast(sum(${amount}) as bigint)`.as('amount');
}

async function booksOf(db: Db, { from, to }: Month): Promise<Books> {
  const paid = await db
    .selectFrom('orders')
    .select(({ ref }) => ['currency', sumOf(ref('amount'))])
    .where('paidAt', '>=', from)
    .where('paidAt', '<', to)
    .groupBy('currency')
    .execute();
  const refunded = await db
    .selectFrom('refunds')
    .innerJoin('orders', 'orders.id', 'refunds.orderId')
    .select(({ ref }) => ['currency', sumOf(ref('refunds.amount'))])
    .where('refunds.createdAt', '>=', from)
    .where('refunds.createdAt', '<', to)
    .groupBy('currency')
    .execute();
  return { paid, refunded };
}

/** Added up in minor units, so that no fraction is lost. */
function revenueOf(books: Books[]): Revenue[] {
  const all = (side: keyof Books): Money[] => books.flatMap((each) => each[side]);
  const currencies = new Set([...all('paid'), ...all('refunded')].map(({ currency }) => currency));
  return [...currencies].sort().map((currency) => {
    const total = (side: keyof Books): number =>
      all(side).reduce((sum, each) => sum + (each.currency === currency ? each.amount : 0), 0);
    const price = (amount: number): number => priceOf({ amount, currency });
    const [paid, refunded] = [total('paid'), total('refunded')];
    return { currency, paid: price(paid), refunded: price(refunded), net: price(paid - refunded) };
  });
}

async function readMonths(
  services: Services,
  now: number,
): Promise<Pick<Overview, 'months' | 'revenue'>> {
  const { db } = services;
  const counts = await db.selectFrom('subscriptionCounts').selectAll().execute();
  const months: MonthFigures[] = [];
  const books: Books[] = [];
  for (const each of lastMonths(now)) {
    await takeTurn();
    const { month, from, to } = each;
    const counted = (event: string): number =>
      counts.find((row) => row.month === month && row.event === event)?.count ?? 0;
    const stillLapsed = await countOf(
      subscribersEndingIn(services, from - 1, Math.min(to - 1, now)),
    );
    books.push(await booksOf(db, each));
    months.push({
      month,
      trials: counted('trials'),
      new: counted('new'),
      renewed: counted('renewed'),
      lapsed: counted('lapsed') + stillLapsed,
      revenue: revenueOf(books.slice(-1)),
    });
  }
  return { months, revenue: revenueOf(books) };
}

async function readEnding(services: Services, now: number): Promise<Overview['ending']> {
  const ending = subscribersEndingIn(services, now, now + ENDING_DAYS * DAY_MS);
  const soonest = await ending
    .select(['id', 'name', 'email', 'subscriptionEndsAt'])
    .orderBy('subscriptionEndsAt')
    .limit(SOONEST)
    .execute();
  return {
    count: await countOf(ending),
    soonest: soonest.map(({ subscriptionEndsAt: end, ...customer }) => {
      return { ...customer, endDate: new Date(Number(end)).toISOString() };
    }),
  };
}

async function readWaiting(db: Db): Promise<Overview['waiting']> {
  const orders = db.selectFrom('orders');
  return {
    orders: await countOf(
      orders.where('status', '=', 'pending').where('paymentMethod', '!=', 'card'),
    ),
    proofs: await countOf(orders.where(hasUncheckedProof)),
    feedback: await countOf(db.selectFrom('feedback').where('doneAt', 'is', null)),
  };
}

export const routes: Route[] = [
  route({
    route: 'GET /admin/overview',
    access: 'admin',
    summary:
      'Subscribers and revenue over twelve months, who ends soon, and what waits for an Admin',
    handle: async (call): Promise<Overview> => {
      const now = call.now();
      const active = await countOf(subscribersEndingIn(call, now));
      await takeTurn();
      return {
        active,
        onTrial: await countOf(endingIn(call, now).where('trialStartedAt', 'is not', null)),
        ...(await readMonths(call, now)),
        ending: await readEnding(call, now),
        waiting: await readWaiting(call.db),
      };
    },
  }),
];
