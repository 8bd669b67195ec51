import * as v from 'valibot';
import { addDays, type CalendarDate } from '../../calendar-date.ts';
import { id, optionalText, requiredDate } from '../../fields.ts';
import { limits } from '../../limits.ts';

/** From the hardest day to the best. */
export const moods = [1, 2, 3, 4, 5] as const;
export type Mood = (typeof moods)[number];

const longText = optionalText(limits.longText);

export const dayFields = { text: longText, mood: v.nullable(v.picklist(moods)) };

export const questions = ['wentWell', 'wasHard', 'willChange'] as const;
/** For the week that follows the reviewed one. */
export const priorities = ['firstPriority', 'secondPriority', 'thirdPriority'] as const;

export const weekFields = {
  wentWell: longText,
  wasHard: longText,
  willChange: longText,
  firstPriority: optionalText(),
  secondPriority: optionalText(),
  thirdPriority: optionalText(),
};

const day = v.object({
  id,
  date: requiredDate,
  text: v.optional(dayFields.text, null),
  mood: v.optional(dayFields.mood, null),
});

const week = v.object({
  id,
  /** The week's first day. */
  date: requiredDate,
  wentWell: v.optional(weekFields.wentWell, null),
  wasHard: v.optional(weekFields.wasHard, null),
  willChange: v.optional(weekFields.willChange, null),
  firstPriority: v.optional(weekFields.firstPriority, null),
  secondPriority: v.optional(weekFields.secondPriority, null),
  thirdPriority: v.optional(weekFields.thirdPriority, null),
});

export const journalContent = v.object({
  days: v.optional(v.array(day), () => []),
  weeks: v.optional(v.array(week), () => []),
});

export type JournalDay = v.InferOutput<typeof day>;
export type JournalWeek = v.InferOutput<typeof week>;
export type Journal = v.InferOutput<typeof journalContent>;

export function isWritten({ id: _, date: __, ...fields }: JournalDay | JournalWeek): boolean {
  return Object.values(fields).some((value) => value !== null);
}

/** There is a second only after an import or a merge. */
export function daysOn({ days }: Journal, date: CalendarDate): JournalDay[] {
  return days.filter((one) => one.date === date);
}

/** The reviews that cover most of the week from `first`. She may have changed the week's first day since. */
export function reviewsOf({ weeks }: Journal, first: CalendarDate): JournalWeek[] {
  const [from, to] = [addDays(first, -3), addDays(first, 3)];
  return weeks.filter(({ date }) => date >= from && date <= to);
}

/** What she set for the week from `first`, in her review of the one before. */
export function prioritiesFor(journal: Journal, first: CalendarDate): string[] {
  return reviewsOf(journal, addDays(first, -7)).flatMap((review) =>
    priorities.flatMap((field) => review[field] ?? []),
  );
}
