import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { addDays, type CalendarDate, utcDate } from '../calendar-date.ts';
import { isFinished } from './log/amounts.ts';
import type { Action, Plan } from './plan.ts';
import { dateOf, dayOf, gregorian } from './schedules/calendars.ts';
import { repeatText } from './schedules/repeat-text.ts';
import type { Repeat } from './schedules/repeat.ts';
import { HIJRI_SCALE } from './schedules/rule.ts';
import { HORIZON_DAYS, scheduleOf } from './schedules/schedule.ts';

// RFC 5545.
const LINE_BYTES = 75;
const LAST_DATE = '9999-12-31';

const encoder = new TextEncoder();

function escaped(text: string): string {
  return text
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n?|\n/g, '\\n')
    .replace(/(?!\t)\p{Cc}/gu, '');
}

/** A long line goes on after a break and a space, never in the middle of a letter. */
function folded(line: string): string {
  let [text, bytes] = ['', 0];
  for (const letter of line) {
    const size = encoder.encode(letter).length;
    if (bytes + size > LINE_BYTES) [text, bytes] = [`${text}\r\n `, 1];
    text += letter;
    bytes += size;
  }
  return `${text}\r\n`;
}

const compact = (date: CalendarDate): string => date.replaceAll('-', '');

const dateLine = (name: string, ...dates: CalendarDate[]): string =>
  `${name};VALUE=DATE:${dates.map(compact).join()}`;

/** The end is the first day that is not part of it. */
function spanLines(first: CalendarDate, last = first): string[] {
  return [
    dateLine('DTSTART', first),
    dateLine('DTEND', last === LAST_DATE ? last : addDays(last, 1)),
  ];
}

/** Calendars read a Hijri rule as a Gregorian one, or refuse it, so its dates are listed for this long. */
const HIJRI_DAYS = 3 * 366;

/** A habit's schedule as it is now: from its last change or pause, and up to its end or a pause that lasts. */
function habitLines(action: Action, repeat: Repeat, today: CalendarDate): string[] {
  const schedule = scheduleOf({ ...action, postponed: null });
  const pauses = action.pauses ?? [];
  const starts = [action.startDate, action.repeatFrom, ...pauses.map(({ until }) => until)];
  const from = Math.max(...starts.flatMap((date) => (date ? dayOf(date) : [])));
  const last = Math.min(
    schedule.last,
    ...pauses.flatMap((pause) => (pause.until ? [] : dayOf(pause.from) - 1)),
  );
  const until = Number.isFinite(last) ? [`UNTIL=${compact(dateOf(last))}`] : [];
  if (!Number.isFinite(from) || from > last) return [];
  if (typeof repeat !== 'string') {
    // No rule can say "any three days", so each week or month gets one event.
    const rule = [repeat.per === 'week' ? 'FREQ=WEEKLY' : 'FREQ=MONTHLY', ...until];
    return [
      ...spanLines(dateOf(repeat.per === 'week' ? from : gregorian(from).first)),
      `RRULE:${rule.join(';')}`,
    ];
  }
  const [first] = schedule.next(from, 1).map(dateOf);
  if (!first) return [];
  if (!repeat.includes(HIJRI_SCALE)) {
    const rule = [
      ...repeat.split(';').filter((part) => !/^(COUNT|UNTIL|RSCALE)=/.test(part)),
      ...until,
    ];
    return [...spanLines(first), `RRULE:${rule.join(';')}`];
  }
  const within = Math.min(Math.max(dayOf(today) - dayOf(first), 0), HORIZON_DAYS) + HIJRI_DAYS;
  const dates = schedule.next(dayOf(first), Infinity, within).map(dateOf);
  return [...spanLines(first), dateLine('RDATE', ...dates), `X-MASAR-RRULE:${repeat}`];
}

/** The days that were moved away, and where they went. */
function movedLines(action: Action): string[] {
  const schedule = scheduleOf(action);
  const left = [...schedule.moves.keys()].filter((day) => !schedule.has(day));
  const lists = { EXDATE: left, RDATE: [...schedule.moves.values()] };
  return Object.entries(lists).flatMap(([name, days]) =>
    days.length > 0 ? dateLine(name, ...days.map(dateOf)) : [],
  );
}

function whenLines(action: Action, today: CalendarDate): string[] {
  if (action.repeat) return habitLines(action, action.repeat, today);
  const [first, last] = [action.startDate, action.endDate].filter((date) => date !== null).sort();
  return first ? spanLines(first, last) : [];
}

function eventLines(action: Action, place: string, now: number, i18n: I18n): string[] {
  const { id, name, executor, note } = action;
  const when = whenLines(action, utcDate(now));
  if (when.length === 0) return [];
  const details = [
    place,
    executor && `${i18n._(msg`Executor`)}: ${executor}`,
    repeatText(action, i18n),
    isFinished(action) && i18n._(msg`Completed`),
    note,
  ];
  return [
    'BEGIN:VEVENT',
    `UID:${id}`,
    `DTSTAMP:${new Date(now).toISOString().replace(/[-:]|\.\d+/g, '')}`,
    ...when,
    ...movedLines(action),
    `SUMMARY:${escaped(name)}`,
    `DESCRIPTION:${escaped(details.filter(Boolean).join('\n'))}`,
    'TRANSP:TRANSPARENT',
    'END:VEVENT',
  ];
}

/** An all-day event for each action that has a date. Its UID is the action's id, so it stays one. */
export function calendarFile(plan: Plan, now: number, i18n: I18n): string {
  const events = plan.aspects.flatMap((aspect) =>
    aspect.goals.flatMap(({ name, actions }) =>
      actions.flatMap((action) => eventLines(action, `${aspect.name} / ${name}`, now, i18n)),
    ),
  );
  const head = ['VERSION:2.0', 'PRODID:-//Masar//Plan//EN', `X-WR-CALNAME:${escaped(plan.name)}`];
  return ['BEGIN:VCALENDAR', ...head, ...events, 'END:VCALENDAR'].map(folded).join('');
}
