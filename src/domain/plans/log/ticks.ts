import type { CalendarDate } from '../../calendar-date.ts';
import { type Doer, OWNER } from '../../documents/doer.ts';
import type { Action } from '../plan.ts';
import { logTick, setMark, tickersOf } from './marks.ts';

// These change a draft of an action.

/** A habit has no tick of its own, so one that it had becomes a day in its log. */
export function retireTick(action: Action): void {
  logTick(action);
  action.complete = false;
  action.completedOn = null;
}

/**
 * Keeps the log true when an action's own tick goes, or goes to a date. `ticker` is whoever ticks, and
 * is undefined if only the date is corrected. Call it before the fields change.
 */
export function moveTick(
  action: Action,
  date: CalendarDate | null,
  ticker: Doer | undefined,
): void {
  // The owner's tick needs no mark while it is the only one.
  if (!action.days && (ticker ?? OWNER) === OWNER) return;
  const tickers = tickersOf(action);
  logTick(action);
  const movers = date && ticker ? [ticker] : tickers;
  for (const doer of movers) {
    if (action.completedOn && action.completedOn !== date)
      setMark(action, doer, action.completedOn, 'open');
    if (date) setMark(action, doer, date, 'done');
  }
}
