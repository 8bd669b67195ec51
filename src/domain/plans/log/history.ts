import type { CalendarDate } from '../../calendar-date.ts';
import { type Doer, doerIn } from '../../documents/doer.ts';
import { type Action, pointsOf } from '../plan.ts';
import type { PlanDocument } from '../viewer.ts';
import { amountsOf, doerOf, finishingEntry } from './amounts.ts';
import { isReachedOn } from './habit-day.ts';
import { marksOf, tickersOf } from './marks.ts';

/** What one user did about one action on one date. */
export interface Deed {
  date: CalendarDate;
  actionId: string;
  planId: string;
  /** False for an amount that finished nothing. */
  isDone: boolean;
  points: number;
  amount: number | null;
}

export type DateRange = [from: CalendarDate, to: CalendarDate];

function deedsOf(action: Action, planId: string, doer: Doer, range: DateRange): Deed[] {
  const isIn = (date: CalendarDate | null): date is CalendarDate =>
    date !== null && date >= range[0] && date <= range[1];
  const done = new Set(
    marksOf(action, doer, range).flatMap(([date, state]) => (state === 'done' ? date : [])),
  );
  if (isIn(action.completedOn) && tickersOf(action).includes(doer)) done.add(action.completedOn);
  const last = finishingEntry(action);
  if (last && doerOf(last) === doer && isIn(last.date)) done.add(last.date);
  const amounts = amountsOf(action, doer);
  return [...new Set([...done, ...[...(amounts?.keys() ?? [])].filter(isIn)])].map((date) => {
    const isDone = done.has(date) || isReachedOn(action, doer, date);
    const points = isDone ? pointsOf(action) : 0;
    return {
      date,
      actionId: action.id,
      planId,
      isDone,
      points,
      amount: amounts?.get(date) ?? null,
    };
  });
}

/** What a user did herself, in no order. A tick with no date, as an import can give, is not in it. */
export function historyOf(plans: PlanDocument[], userId: string, range: DateRange): Deed[] {
  const deeds: Deed[] = [];
  for (const plan of plans) {
    const doer = doerIn(plan, userId);
    for (const aspect of plan.data.aspects) {
      for (const goal of aspect.goals) {
        for (const action of goal.actions) {
          const { completedOn, days, entries } = action;
          if (!days && !entries && (!completedOn || completedOn < range[0])) continue;
          for (const deed of deedsOf(action, plan.id, doer, range)) deeds.push(deed);
        }
      }
    }
  }
  return deeds;
}
