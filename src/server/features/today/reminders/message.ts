import { msg, plural } from '@lingui/core/macro';
import type { Locale } from '#domain/locale.ts';
import type { Action } from '#domain/plans/plan.ts';
import type { PlanDocument, Reader } from '#domain/plans/viewer.ts';
import { dueOn } from '#domain/today/agenda.ts';
import type { ReminderMessage } from '#domain/today/reminders/reminder.ts';
import { translators } from '../../../translate.ts';

// A push holds about 4 kB, and a lock screen shows a few short lines.
const MOST_NAMED = 3;
const MOST_LETTERS = 80;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join('')}…` : name;
}

function namesOf(named: { name: string }[]): string {
  return named
    .slice(0, MOST_NAMED)
    .map(({ name }) => shortened(name))
    .join('\n');
}

/** What is due or delayed on her day, as far as her devices have told the server. */
export function dailyMessage(
  plans: PlanDocument[],
  reader: Reader,
  locale: Locale,
): ReminderMessage {
  const due = dueOn(plans, reader).map(({ action }) => action);
  const [count, i18n, tag] = [due.length, translators[locale], 'today'];
  if (!count) {
    const body = i18n._(msg`A good day to look at what comes next.`);
    return { title: i18n._(msg`Nothing is due today`), body, locale, count, tag };
  }
  const title = msg({
    message: plural(count, { one: '# action is due today', other: '# actions are due today' }),
  });
  return { title: i18n._(title), body: namesOf(due), locale, count, tag };
}

/** For the actions whose time has come. `due` is all that is due, for the badge. */
export function actionsMessage(actions: Action[], due: number, locale: Locale): ReminderMessage {
  const [count, i18n] = [actions.length, translators[locale]];
  const title = msg({
    message: plural(count, { one: 'It is time', other: 'It is time for # actions' }),
  });
  const tag = actions[0]?.id ?? '';
  return { title: i18n._(title), body: namesOf(actions), locale, count: due, tag };
}

/** `authors` has a name for each comment. What they wrote stays off the lock screen. */
export function commentsMessage(authors: string[], locale: Locale): ReminderMessage {
  const count = authors.length;
  const title = msg({ message: plural(count, { one: '# new comment', other: '# new comments' }) });
  const body = namesOf([...new Set(authors)].map((name) => ({ name })));
  return { title: translators[locale]._(title), body, locale, tag: 'comments', path: '/comments' };
}
