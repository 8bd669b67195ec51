import * as v from 'valibot';
import { optionalDate, optionalText } from '../fields.ts';
import { fold } from '../folding.ts';
import type { Action } from './plan.ts';

export const planFilter = v.partial(
  v.object({
    /** Words in an action's name or note. */
    search: optionalText(),
    executor: optionalText(),
    startDate: optionalDate,
    endDate: optionalDate,
  }),
);
export type PlanFilter = v.InferOutput<typeof planFilter>;

export function isFiltering(filter: PlanFilter): boolean {
  return Object.values(filter).some(Boolean);
}

function holds(text: string | null, words: string): boolean {
  return text !== null && fold(text).includes(fold(words));
}

/** A date bound keeps the actions that lie inside it, so it drops those without that date. */
export function passesFilter(
  action: Action,
  { search, executor, startDate, endDate }: PlanFilter,
): boolean {
  if (search && !holds(action.name, search) && !holds(action.note, search)) return false;
  if (executor && !holds(action.executor, executor)) return false;
  if (startDate && !(action.startDate && action.startDate >= startDate)) return false;
  return !endDate || (action.endDate !== null && action.endDate <= endDate);
}

/** The filter in an address, which anyone may have typed. What is not valid is left out. */
export function readFilter(query: Record<string, unknown>): PlanFilter {
  const fields = Object.entries(planFilter.entries).map(([name, schema]) => {
    // The router reads "?executor=7" as a number.
    const value = query[name];
    const read = v.safeParse(schema, typeof value === 'number' ? String(value) : value);
    return [name, (read.success && read.output) || undefined];
  });
  return Object.fromEntries(fields);
}
