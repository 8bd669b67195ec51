import { type Expression, type ExpressionBuilder, sql, type SqlBool } from 'kysely';
import {
  type CustomerFilter,
  ENDING_DAYS,
  type SubscriptionFilter,
} from '#domain/admin/customer.ts';
import { bareEmail } from '#domain/fields.ts';
import { fold } from '#domain/folding.ts';
import { DAY_MS } from '#domain/limits.ts';
import type { UserRow } from '../../auth/users.ts';
import type { Db, Tables } from '../../db/schema.ts';
import { takeTurn } from '../../give-way.ts';
import type { Services } from '../../services.ts';

// Neither database folds Arabic letters, so each account keeps its folded `searchText`. The
// database picks candidates by that, and takes along any account that has none yet.

/** How many accounts one query looks at, and how many it returns. SQLite's queries block the thread. */
const WINDOW = 5000;
const BATCH = 200;
/** PostgreSQL refuses a longer entry in an index. Such an account is always a candidate. */
const MOST_BYTES = 2000;

type Is = ExpressionBuilder<Tables, 'users'>;
type Place = Pick<UserRow, 'createdAt' | 'id'>;

function searchTextOf({ name, email }: Pick<UserRow, 'name' | 'email'>): string {
  return fold(`${name} ${email}`);
}

/** Every word is somewhere in her name or address, or the whole is part of her phone number. */
function matcherFor(search: string) {
  const wanted = fold(bareEmail(search));
  const words = wanted.split(/\s+/);
  // A number is often written with the zero that its international form drops.
  const digits = /^[\d\s()+-]+$/.test(wanted) && wanted.replace(/\D/g, '').replace(/^0+/, '');
  const holds = (word: string) =>
    sql<SqlBool>`search_text like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
  return {
    isCandidate: (is: Is): Expression<SqlBool> =>
      is.or([
        is('searchText', 'is', null),
        is.and(words.map(holds)),
        ...(digits ? [is('phone', 'like', `%${digits}%`)] : []),
      ]),
    matches(row: UserRow): boolean {
      const text = row.searchText ?? searchTextOf(row);
      return (
        words.every((word) => text.includes(word)) || Boolean(digits && row.phone?.includes(digits))
      );
    },
  };
}

function hasSubscription(is: Is, filter: SubscriptionFilter, now: number): Expression<SqlBool> {
  // As a sum, so that the database keeps to the index by age and does not sort all who match.
  const end = is('subscriptionEndsAt', '+', 0);
  const runs = is(end, '>', now);
  const subscribes = runs.and('trialStartedAt', 'is', null);
  return {
    any: is.and([]),
    active: subscribes,
    trial: runs.and('trialStartedAt', 'is not', null),
    ending: subscribes.and(end, '<=', now + ENDING_DAYS * DAY_MS),
    ended: is(end, '<=', now),
    never: is(end, 'is', null),
  }[filter];
}

function compared(is: Is, sign: '<' | '>=', place: Place | undefined): Expression<SqlBool> {
  if (!place) return is.and([]);
  const exactly = is(is.refTuple('createdAt', 'id'), sign, is.tuple(place.createdAt, place.id));
  // From pairs alone PostgreSQL cannot tell how narrow a window is, and reads the whole table.
  return exactly.and('createdAt', sign === '<' ? '<=' : sign, place.createdAt);
}

/** The accounts that match, newest first and a few at a time. */
export async function* findCustomers(
  { db, now }: Pick<Services, 'db' | 'now'>,
  { search, subscription }: CustomerFilter,
): AsyncIterable<UserRow[]> {
  const time = now();
  const { isCandidate, matches } = matcherFor(search);
  const newestFirst = db.selectFrom('users').orderBy('createdAt', 'desc').orderBy('id', 'desc');
  let last: Place | undefined;
  let edge: Place | undefined;
  do {
    const older = newestFirst.where((is) => compared(is, '<', last));
    if (last === edge) {
      edge = await older.select(['createdAt', 'id']).limit(1).offset(WINDOW).executeTakeFirst();
    }
    const rows = await older
      .selectAll()
      .where((is) => compared(is, '>=', edge))
      .where(isCandidate)
      .where((is) => hasSubscription(is, subscription, time))
      .limit(BATCH)
      .execute();
    yield rows.filter(matches);
    last = rows[BATCH - 1] ?? edge;
    await takeTurn();
  } while (last);
}

/** Resolves to the last account that it looked at, unless there are no more. A busy one is left out. */
async function fillBatch(tx: Db, last: Place | undefined): Promise<Place | undefined> {
  const rows = await tx
    .selectFrom('users')
    .select(['id', 'createdAt', 'name', 'email'])
    .where((is) => compared(is, '<', last))
    .where('searchText', 'is', null)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(BATCH)
    .forNoKeyUpdate()
    .skipLocked()
    .execute();
  if (!rows.length) return undefined;
  const cases = rows.map((row) => {
    const text = searchTextOf(row);
    return sql`when ${row.id} then ${Buffer.byteLength(text) > MOST_BYTES ? null : text}`;
  });
  await tx
    .updateTable('users')
    .set({ searchText: sql`case id ${sql.join(cases, sql` `)} end` })
    .where(
      'id',
      'in',
      rows.map(({ id }) => id),
    )
    .execute();
  return rows[BATCH - 1];
}

/** Gives `searchText` to the accounts that lack it. */
export async function fillSearchTexts(db: Db, signal?: AbortSignal): Promise<void> {
  let last: Place | undefined;
  do {
    await takeTurn();
    last = await db.transaction().execute((tx) => fillBatch(tx, last));
  } while (last && !signal?.aborted);
}
