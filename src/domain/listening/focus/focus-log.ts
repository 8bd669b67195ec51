import * as v from 'valibot';
import type { CalendarDate } from '../../calendar-date.ts';
import { id, optionalText, requiredDate } from '../../fields.ts';
import { groupBy } from '../../group-by.ts';

export const USUAL_MINUTES = 25;
export const MOST_MINUTES = 150;

export const focusMinutes = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(1),
  v.maxValue(MOST_MINUTES),
);

/** What a time of focus is for. It keeps the action's name, so that it outlives the action. */
export const focusAim = v.object({
  id,
  date: requiredDate,
  actionId: v.optional(v.nullable(id), null),
  name: v.optional(optionalText(), null),
});
export type FocusAim = v.InferOutput<typeof focusAim>;

export const focusTime = v.object({ ...focusAim.entries, minutes: focusMinutes });
export type FocusTime = v.InferOutput<typeof focusTime>;

export const focusLogContent = v.object({ times: v.optional(v.array(focusTime), () => []) });
export type FocusLog = v.InferOutput<typeof focusLogContent>;

export function focusBetween(
  { times }: FocusLog,
  from: CalendarDate,
  to: CalendarDate,
): FocusTime[] {
  return times.filter(({ date }) => date >= from && date <= to);
}

export function minutesIn(times: FocusTime[]): number {
  return times.reduce((sum, { minutes }) => sum + minutes, 0);
}

/** The minutes on each action under its latest name, the most first. */
export function minutesByAction(times: FocusTime[]): Pick<FocusTime, 'id' | 'name' | 'minutes'>[] {
  return [...groupBy(times, ({ actionId, name }) => actionId ?? name ?? '')]
    .map(([id, same]) => ({ id, name: same.at(-1)?.name ?? null, minutes: minutesIn(same) }))
    .sort((a, b) => b.minutes - a.minutes);
}
