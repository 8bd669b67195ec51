import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { daysBetween } from '../calendar-date.ts';
import { isFinished, totalOf } from './log/amounts.ts';
import { currentHabitDay } from './log/habit-day.ts';
import type { Action } from './plan.ts';
import { dayOf } from './schedules/calendars.ts';
import { scheduleOf } from './schedules/schedule.ts';
import type { Viewer } from './viewer.ts';

export type ActionStatus = 'done' | 'planned' | 'delayed' | 'ending' | 'started';

export const statusLabels: Record<ActionStatus, MessageDescriptor> = {
  done: msg`Done`,
  planned: msg`Planned`,
  delayed: msg`Delayed`,
  ending: msg`Finish in 3 days`,
  started: msg`Started`,
};

/** Light enough for dark text. Delayed is red at 0.6 alpha, over white. */
export const statusColours: Record<ActionStatus, string> = {
  done: '#68d391',
  planned: '#f0f0f0',
  delayed: '#ff6666',
  ending: '#ffff00',
  started: '#c6f6d5',
};

/** With this many days left or fewer, an action is about to end. */
export const ENDING_DAYS = 2;

/** A habit is under way for as long as it lasts, however near its end is. */
function habitStatus(action: Action, viewer: Viewer): ActionStatus {
  const [schedule, today] = [scheduleOf(action), dayOf(viewer.today)];
  const { date, state } = currentHabitDay(action, viewer);
  if (date < viewer.today && state === 'open') return 'delayed';
  if (schedule.last < today) return 'done';
  return schedule.first > today || schedule.isPaused(today) ? 'planned' : 'started';
}

/** An action that ends today has 0 days left and is not delayed. One with no start is planned. */
export function statusOf(action: Action, viewer: Viewer): ActionStatus {
  if (action.repeat) return habitStatus(action, viewer);
  if (isFinished(action)) return 'done';
  const [{ startDate, endDate }, { today }] = [action, viewer];
  if (startDate && startDate > today) return 'planned';
  if (endDate && endDate < today) return 'delayed';
  if (endDate && daysBetween(today, endDate) <= ENDING_DAYS) return 'ending';
  return startDate || (action.entries && totalOf(action).total) ? 'started' : 'planned';
}
