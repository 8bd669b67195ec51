import { msg, plural } from '@lingui/core/macro';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import type { Locale } from '#domain/locale.ts';
import { plans } from '#domain/plans/kind.ts';
import { dueOn } from '#domain/today/agenda.ts';
import type { ReminderMessage } from '#domain/today/reminders/reminder.ts';
import type { Db } from '../../../db/schema.ts';
import { sharesHeldBy } from '../../../documents/access.ts';
import { fromRow, listDocuments } from '../../../documents/store.ts';
import { translators } from '../../../translate.ts';

// A push holds about 4 kB, and a lock screen shows a few short lines.
const MOST_NAMED = 3;
const MOST_LETTERS = 80;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join('')}…` : name;
}

async function sharedPlans(db: Db, userId: string): Promise<Doc[]> {
  const rows = await sharesHeldBy(db, userId)
    .selectAll('documents')
    .where('documents.kind', '=', plans.name)
    .execute();
  return rows.flatMap((row) => fromRow(row) ?? []);
}

/** What is due or delayed on her `date`, as far as her devices have told the server. */
export async function reminderFor(
  db: Db,
  userId: string,
  date: CalendarDate,
  locale: Locale,
): Promise<ReminderMessage> {
  const all = [
    ...(await listDocuments(db, userId, plans.name)),
    ...(await sharedPlans(db, userId)),
  ];
  const [own] = await listDocuments(db, userId, preferences.name);
  const chosen = own && preferences.holds(own) ? own.data : {};
  const due = dueOn(all.filter(plans.holds), chosen, date);
  const count = due.length;
  const i18n = translators[locale];
  if (!count) {
    const body = i18n._(msg`A good day to look at what comes next.`);
    return { title: i18n._(msg`Nothing is due today`), body, locale, count };
  }
  const title = msg({
    message: plural(count, { one: '# action is due today', other: '# actions are due today' }),
  });
  const names = due.slice(0, MOST_NAMED).map(({ action }) => shortened(action.name));
  return { title: i18n._(title), body: names.join('\n'), locale, count };
}
