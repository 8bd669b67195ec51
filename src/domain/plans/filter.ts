import * as v from 'valibot';
import { optionalDate, optionalText } from '../fields.ts';
import { fold } from '../folding.ts';
import type { Action } from './plan.ts';

export const planFilter = v.partial(
  v.object({ executor: optionalText(), startDate: optionalDate, endDate: optionalDate }),
);
export type PlanFilter = v.InferOutput<typeof planFilter>;

/** A date bound keeps the actions that lie inside it, so it drops those without that date. */
export function passesFilter(
  action: Action,
  { executor, startDate, endDate }: PlanFilter,
): boolean {
  if (executor && !fold(action.executor ?? '').includes(fold(executor))) return false;
  if (startDate && !(action.startDate && action.startDate >= startDate)) return false;
  return !endDate || (action.endDate !== null && action.endDate <= endDate);
}
