import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '#domain/app-error.ts';
import { byDate, daysBetween } from '#domain/calendar-date.ts';
import { requiredDate } from '#domain/fields.ts';
import { limits } from '#domain/limits.ts';
import { type DateRange, historyOf } from '#domain/plans/log/history.ts';
import { actionsOf } from '#domain/plans/plan.ts';
import { readerOf } from '#domain/plans/viewer.ts';
import { type Occurrence, occurrencesOf } from '#domain/today/occurrences.ts';
import { takeTurn } from '../../give-way.ts';
import { type Route, route } from '../../http/route.ts';
import { heldBy } from './held-plans.ts';

const dates = v.object({ from: requiredDate, to: requiredDate });

function rangeOf({ from, to }: v.InferOutput<typeof dates>): DateRange {
  const limit = limits.datedDays;
  if (to < from)
    throw new AppError(400, 'dateOrder', msg`The end date cannot be before the start date.`);
  if (daysBetween(from, to) >= limit) {
    throw new AppError(
      400,
      'rangeTooLong',
      msg`The most days that can be asked for at once is ${limit}.`,
    );
  }
  return [from, to];
}

function checkCount({ length }: unknown[]): void {
  const limit = limits.datedRows;
  if (length > limit)
    throw new AppError(
      422,
      'tooManyRows',
      msg`The answer would have more than ${limit} rows. Ask for fewer days.`,
    );
}

export const routes: Route[] = [
  route({
    route: 'GET /agenda',
    access: 'subscriber',
    summary: 'The days of the caller’s habits, and other actions on their end dates, by date',
    input: dates,
    handle: async ({ db, caller, input }) => {
      const range = rangeOf(input);
      const { plans, chosen } = await heldBy(db, caller.user.id);
      const reader = readerOf(caller.user.id, chosen, input.from);
      const rows: Occurrence[] = [];
      for (const plan of plans.filter(({ data }) => !data.archived)) {
        for (const action of actionsOf(plan.data)) {
          if (action.repeat || action.earlier) await takeTurn();
          rows.push(...occurrencesOf(plan, action, reader, range));
          checkCount(rows);
        }
      }
      return rows.sort(byDate);
    },
  }),
  route({
    route: 'GET /history',
    access: 'subscriber',
    summary: 'What the caller did, by date',
    input: dates,
    handle: async ({ db, caller, input }) => {
      const range = rangeOf(input);
      const deeds = historyOf((await heldBy(db, caller.user.id)).plans, caller.user.id, range);
      checkCount(deeds);
      return deeds.sort(byDate).map(({ isDone: _, ...deed }) => deed);
    },
  }),
];
