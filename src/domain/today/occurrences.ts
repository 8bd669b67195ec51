import type { CalendarDate } from '../calendar-date.ts';
import { isFinished } from '../plans/log/amounts.ts';
import { habitOn } from '../plans/log/habit-day.ts';
import type { DateRange } from '../plans/log/history.ts';
import type { DayState } from '../plans/log/marks.ts';
import type { Action } from '../plans/plan.ts';
import { dateOf, dayOf } from '../plans/schedules/calendars.ts';
import { isReadOnly, type PlanDocument, type Reader, viewerOf } from '../plans/viewer.ts';

export interface Occurrence {
  date: CalendarDate;
  actionId: string;
  planId: string;
  name: string;
  state: DayState;
}

/** The days on which a habit of hers is due, or the end date of an action that does not repeat. */
export function occurrencesOf(
  plan: PlanDocument,
  action: Action,
  reader: Reader,
  [from, to]: DateRange,
): Occurrence[] {
  const { id: actionId, name, endDate } = action;
  const on = (date: CalendarDate, state: DayState): Occurrence => ({
    date,
    actionId,
    planId: plan.id,
    name,
    state,
  });
  const viewer = viewerOf(plan, reader);
  const found: Occurrence[] = [];
  const hasDays = (action.repeat || action.earlier) && !isReadOnly(plan);
  for (let day = dayOf(from); hasDays && day <= dayOf(to); day += 1) {
    const { date, state, isDue } = habitOn(action, viewer, dateOf(day));
    if (isDue) found.push(on(date, state));
  }
  if (!action.repeat && endDate && endDate >= from && endDate <= to) {
    found.push(on(endDate, isFinished(action) ? 'done' : 'open'));
  }
  return found;
}
