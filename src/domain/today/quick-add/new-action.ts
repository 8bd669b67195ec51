import type { CalendarDate } from '../../calendar-date.ts';
import type { Action } from '../../plans/plan.ts';
import type { Reading } from './read-line.ts';

export type NewAction = Pick<Action, 'name'> &
  Partial<
    Pick<Action, 'startDate' | 'endDate' | 'repeat' | 'remindAt' | 'complete' | 'completedOn'>
  >;

/** A habit begins on the date that was read. Any other action is due on it, or else on the `usual` one. */
export function actionOf(
  { name, date, time: remindAt, repeat }: Reading,
  today: CalendarDate,
  usual?: CalendarDate,
): NewAction {
  if (repeat) return { name, remindAt, repeat, startDate: date ?? today };
  return { name, remindAt, endDate: date ?? usual };
}
