import * as v from 'valibot';
import { doer } from '../documents/doer.ts';
import {
  id,
  optionalDate,
  optionalNumber,
  optionalText,
  optionalTime,
  requiredDate,
  requiredNumber,
  requiredText,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { earlierSchedule, pause, postponement, repeat } from './schedules/repeat.ts';
import { weightFactors, withProduct } from './weight.ts';

export const actionFields = {
  name: requiredText(),
  complete: v.boolean(),
  completedOn: optionalDate,
  startDate: optionalDate,
  endDate: optionalDate,
  executor: optionalText(),
  quantity: optionalNumber(1e12),
  weight: optionalNumber(1e6),
  weightFactors: v.nullable(weightFactors),
  note: optionalText(limits.longText),
  repeat: v.nullable(repeat),
  repeatFrom: optionalDate,
  unit: optionalText(30),
  remindAt: optionalTime,
};

export const entryFields = { date: requiredDate, amount: requiredNumber(1e12) };

/** An amount towards an action's quantity. */
const entryContent = v.object({
  id,
  ...entryFields,
  /** Absent for the owner. */
  by: v.optional(doer),
  /** Set by "Start again": it is history, and no longer counts towards the quantity. */
  isPast: v.optional(v.nullable(v.boolean())),
});

/** For each doer and month, `yyyy-MM`, a letter for each day: see `log/marks.ts`. */
const days = v.record(
  doer,
  v.record(
    v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])$/)),
    v.pipe(v.string(), v.regex(/^[-dso]{1,31}$/)),
  ),
);

export const actionObject = v.object({
  id,
  name: actionFields.name,
  complete: v.optional(actionFields.complete, false),
  completedOn: v.optional(actionFields.completedOn, null),
  startDate: v.optional(actionFields.startDate, null),
  endDate: v.optional(actionFields.endDate, null),
  executor: v.optional(actionFields.executor, null),
  quantity: v.optional(actionFields.quantity, null),
  weight: v.optional(actionFields.weight, null),
  weightFactors: v.optional(actionFields.weightFactors),
  note: v.optional(actionFields.note, null),
  // Most actions have none of these, and stored ones may be older than they are.
  repeat: v.optional(actionFields.repeat),
  repeatFrom: v.optional(actionFields.repeatFrom),
  earlier: v.optional(v.nullable(v.array(earlierSchedule))),
  pauses: v.optional(v.nullable(v.array(pause))),
  postponed: v.optional(v.nullable(v.array(postponement))),
  unit: v.optional(actionFields.unit),
  remindAt: v.optional(actionFields.remindAt),
  days: v.optional(days),
  entries: v.optional(v.array(entryContent)),
});

export const actionContent = v.pipe(
  actionObject,
  v.transform((action) => withProduct(action)),
);

export const goalContent = v.object({
  id,
  name: requiredText(),
  actions: v.optional(v.array(actionContent), () => []),
});

export const aspectContent = v.object({
  id,
  name: requiredText(),
  goals: v.optional(v.array(goalContent), () => []),
});

export const planContent = v.object({
  name: requiredText(),
  aspects: v.optional(v.array(aspectContent), () => []),
  archived: v.optional(v.boolean()),
});

export type Entry = v.InferOutput<typeof entryContent>;
export type Action = v.InferOutput<typeof actionContent>;
export type Goal = v.InferOutput<typeof goalContent>;
export type Aspect = v.InferOutput<typeof aspectContent>;
export type Plan = v.InferOutput<typeof planContent>;

export function goalsOf(plan: Plan): Goal[] {
  return plan.aspects.flatMap((aspect) => aspect.goals);
}

export function actionsOf(plan: Plan): Action[] {
  return goalsOf(plan).flatMap((goal) => goal.actions);
}

export function mapActions(plan: Plan, change: (action: Action) => Action): Plan {
  const goalOf = (goal: Goal): Goal => ({ ...goal, actions: goal.actions.map(change) });
  return {
    ...plan,
    aspects: plan.aspects.map((aspect) => ({ ...aspect, goals: aspect.goals.map(goalOf) })),
  };
}

/** What doing an action once is worth. */
export function pointsOf({ weight }: Action): number {
  return weight ?? 1;
}

/** Hides the error in a sum such as 0.1 + 0.2. */
export function rounded(sum: number): number {
  return Math.round(sum * 1e4) / 1e4;
}
