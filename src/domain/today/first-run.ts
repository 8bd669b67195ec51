import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { addDays, type CalendarDate } from '../calendar-date.ts';
import type { ItemOf } from '../catalogue/items.ts';
import { type Rhythm, rhythms } from '../catalogue/starter-goals.ts';
import { groupBy } from '../group-by.ts';
import type { Locale } from '../locale.ts';
import type { actionContent, aspectContent } from '../plans/plan.ts';
import type { Repeat } from '../plans/schedules/repeat.ts';

export const rhythmLabels: Record<Rhythm, MessageDescriptor> = {
  once: msg`Once`,
  daily: msg`Every day`,
  fiveAWeek: msg`5 times a week`,
  threeAWeek: msg`3 times a week`,
  twiceAWeek: msg`Twice a week`,
  onceAWeek: msg`Once a week`,
  onceAMonth: msg`Once a month`,
  toTarget: msg`Until the target is reached`,
};

export const repeats: Partial<Record<Rhythm, Repeat>> = {
  daily: 'FREQ=DAILY',
  fiveAWeek: { times: 5, per: 'week' },
  threeAWeek: { times: 3, per: 'week' },
  twiceAWeek: { times: 2, per: 'week' },
  onceAWeek: { times: 1, per: 'week' },
  onceAMonth: { times: 1, per: 'month' },
};

const chosenAction = v.object({
  isTaken: v.boolean(),
  name: v.string(),
  rhythm: v.picklist(rhythms),
  /** As typed. Null for an action that measures nothing. */
  quantity: v.nullable(v.string()),
  unit: v.string(),
  days: v.nullable(v.number()),
});

/** A starter goal as she has adjusted it. */
export const chosenGoal = v.object({
  id: v.string(),
  name: v.string(),
  aspect: v.string(),
  actions: v.array(chosenAction),
});
export type ChosenAction = v.InferOutput<typeof chosenAction>;
export type ChosenGoal = v.InferOutput<typeof chosenGoal>;

export function choose(goal: ItemOf<'starterGoal'>, locale: Locale): ChosenGoal {
  return {
    id: goal.id,
    name: goal.name[locale],
    aspect: goal.aspect[locale],
    actions: goal.actions.map(({ name, rhythm, quantity, unit, days }) => ({
      isTaken: true,
      name: name[locale],
      rhythm,
      quantity: quantity === null ? null : String(quantity),
      unit: unit?.[locale] ?? '',
      days,
    })),
  };
}

function actionOf(
  { name, rhythm, quantity, unit, days }: ChosenAction,
  today: CalendarDate,
): Omit<v.InferInput<typeof actionContent>, 'id'> {
  const action = { name, ...(quantity && { quantity, unit }) };
  const [repeat, endDate] = [repeats[rhythm], days === null ? null : addDays(today, days)];
  if (repeat) return { ...action, repeat, startDate: today };
  if (rhythm === 'once' && !endDate) return { ...action, endDate: today };
  return { ...action, startDate: today, endDate };
}

/** The aspects of a plan that holds these goals, with everything counted from today. */
export function aspectsOf(
  chosen: ChosenGoal[],
  today: CalendarDate,
  newId: () => string,
): v.InferInput<typeof aspectContent>[] {
  return [...groupBy(chosen, ({ aspect }) => aspect)].map(([name, goals]) => ({
    id: newId(),
    name,
    goals: goals.map(({ name, actions }) => ({
      id: newId(),
      name,
      actions: actions
        .filter(({ isTaken }) => isTaken)
        .map((action) => ({ id: newId(), ...actionOf(action, today) })),
    })),
  }));
}
