import type { CalendarDate } from '../../calendar-date.ts';
import { type Doer, OWNER } from '../../documents/doer.ts';
import type { Action } from '../plan.ts';

// A month of one doer's days is a string with a letter for each day, so five years take 3 kB.

export const dayStates = ['done', 'skipped', 'open'] as const;
export type DayState = (typeof dayStates)[number];

/** A day that was opened again has a letter of its own, so that a merge can carry that. */
const letters = { done: 'd', skipped: 's', open: 'o' };
const UNMARKED = '-';
const states: Record<string, DayState | undefined> = { d: 'done', s: 'skipped' };

export type Days = NonNullable<Action['days']>;
type Marked = Pick<Action, 'days' | 'complete' | 'completedOn'>;

export function markOn({ days }: Pick<Action, 'days'>, doer: Doer, date: CalendarDate): DayState {
  return states[days?.[doer]?.[date.slice(0, 7)]?.[Number(date.slice(8)) - 1] ?? ''] ?? 'open';
}

/** Changes a draft. */
export function setMark(
  action: Pick<Action, 'days'>,
  doer: Doer,
  date: CalendarDate,
  state: DayState,
): void {
  if (markOn(action, doer, date) === state) return;
  const [month, at] = [date.slice(0, 7), Number(date.slice(8)) - 1];
  action.days ??= {};
  action.days[doer] ??= {};
  const months = action.days[doer];
  const text = (months[month] ?? '').padEnd(at, UNMARKED);
  months[month] = text.slice(0, at) + letters[state] + text.slice(at + 1);
}

/** A doer's done and skipped days between two dates, both included, in no order. */
export function marksOf(
  { days }: Pick<Action, 'days'>,
  doer: Doer,
  [from, to]: [CalendarDate, CalendarDate] = ['0000', '9999-99'],
): [CalendarDate, DayState][] {
  const marks: [CalendarDate, DayState][] = [];
  for (const [month, text] of Object.entries(days?.[doer] ?? {})) {
    if (month > to || `${month}-31` < from) continue;
    for (let at = 0; at < text.length; at += 1) {
      const state = states[text.charAt(at)];
      const date = `${month}-${at < 9 ? '0' : ''}${at + 1}`;
      if (state && date >= from && date <= to) marks.push([date, state]);
    }
  }
  return marks;
}

/** Who made an action's own tick. It is the owner's unless someone has marked its day. */
export function tickersOf(action: Marked): Doer[] {
  const { complete, completedOn, days = {} } = action;
  if (!complete || !completedOn) return [];
  const doers = Object.keys(days).filter((doer) => markOn(action, doer, completedOn) === 'done');
  return doers.length > 0 ? doers : [OWNER];
}

/** Writes an action's own tick into its days, so that it outlives the tick. Changes a draft. */
export function logTick(action: Marked): void {
  for (const doer of tickersOf(action)) setMark(action, doer, action.completedOn ?? '', 'done');
}

/** One doer's months with another's laid over them. With `doneWins`, a done day stays done. */
export function overlaid(
  under: Days[string] = {},
  over: Days[string],
  doneWins = false,
): Days[string] {
  const months = { ...under };
  for (const [month, text] of Object.entries(over)) {
    const old = months[month] ?? '';
    const kept = (at: number): boolean =>
      text[at] === UNMARKED || (doneWins && old[at] === letters.done);
    const joined = [...text].map((letter, at) => (kept(at) ? (old[at] ?? UNMARKED) : letter));
    months[month] = joined.join('') + old.slice(text.length);
  }
  return months;
}
