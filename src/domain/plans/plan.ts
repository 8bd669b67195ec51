import * as v from 'valibot';
import { id, optionalDate, optionalNumber, optionalText, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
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
};

const actionObject = v.object({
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
});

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

export interface Progress {
  done: number;
  total: number;
}

export function progressOf(goals: Goal[]): Progress {
  const progress = { done: 0, total: 0 };
  for (const { actions } of goals) {
    progress.total += actions.length;
    for (const action of actions) if (action.complete) progress.done += 1;
  }
  return progress;
}
