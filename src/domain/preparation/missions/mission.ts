import * as v from 'valibot';
import type { CalendarDate } from '../../calendar-date.ts';
import type { Doc } from '../../documents/envelope.ts';
import {
  optionalDate,
  optionalNumber,
  optionalText,
  requiredDate,
  requiredText,
} from '../../fields.ts';
import { limits } from '../../limits.ts';

/** How many skills a mission has, and how many goals. */
export const ENTRIES = 5;
export const TOP = 3;
export const DAYS_AHEAD = 365;

const skill = v.object({ name: requiredText(), property: requiredText(), topThree: v.boolean() });
const goal = v.object({ name: requiredText(), topThree: v.boolean() });
export type Skill = v.InferOutput<typeof skill>;
export type MissionGoal = v.InferOutput<typeof goal>;

export function topOf<Entry extends { topThree: boolean }>(entries: Entry[]): Entry[] {
  return entries.filter(({ topThree }) => topThree);
}

export function topFirst<Entry extends { topThree: boolean }>(entries: Entry[]): Entry[] {
  return entries.toSorted((a, b) => Number(b.topThree) - Number(a.topThree));
}

/** One field and not parts, so that two devices' edits can never add up to six, or to a top four. */
function fiveOf<Entry extends MissionGoal>(entry: v.GenericSchema<Entry>) {
  return v.pipe(
    v.array(entry),
    v.length(ENTRIES),
    v.check((entries) => topOf(entries).length === TOP, 'topThree'),
  );
}

export const missionFields = {
  name: requiredText(),
  skills: fiveOf(skill),
  goals: fiveOf(goal),
  dueDate: requiredDate,
  financialGoal: optionalText(),
  financialAmount: optionalNumber(1e12),
  financialDate: optionalDate,
  note: optionalText(limits.longText),
};

export const missionContent = v.object({
  ...missionFields,
  financialGoal: v.optional(missionFields.financialGoal, null),
  financialAmount: v.optional(missionFields.financialAmount, null),
  financialDate: v.optional(missionFields.financialDate, null),
  note: v.optional(missionFields.note, null),
});
export type Mission = v.InferOutput<typeof missionContent>;

/** The user's own newest mission whose date has not passed. */
export function currentMission<D extends Doc<Mission>>(
  docs: D[],
  userId: string,
  today: CalendarDate,
): D | undefined {
  return docs
    .filter(({ ownerId, data }) => ownerId === userId && data.dueDate >= today)
    .sort((a, b) => b.createdAt - a.createdAt)[0];
}
