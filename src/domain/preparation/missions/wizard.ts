import * as v from 'valibot';
import { addDays, type CalendarDate } from '../../calendar-date.ts';
import { changedFields } from '../../documents/changed-fields.ts';
import type { Holder } from '../../documents/envelope.ts';
import type { Locale } from '../../locale.ts';
import { DAYS_AHEAD, type Mission, missionContent } from './mission.ts';
import { missionNote, untouchedNoteLocale } from './note.ts';

const entry = v.object({ name: v.string(), property: v.string(), topThree: v.boolean() });

/** A list, and what is being typed for it: a new entry, or a change to the one at `editing`. */
const entryList = v.object({
  entries: v.array(entry),
  name: v.string(),
  property: v.string(),
  editing: v.nullable(v.number()),
  /** The new entry that was half typed when that change began. */
  aside: v.optional(v.object({ name: v.string(), property: v.string() })),
});

/** The wizard's state. Its fields hold what was typed, whether or not that is valid yet. */
export const wizardState = v.object({
  step: v.number(),
  name: v.string(),
  skills: entryList,
  goals: entryList,
  financialGoal: v.string(),
  financialAmount: v.string(),
  financialDate: v.string(),
  dueDate: v.string(),
  /** Null while the note follows the other fields. */
  note: v.nullable(v.string()),
  /** The mission that is being edited, as it was when the wizard opened. */
  base: v.nullable(missionContent),
});
export type Wizard = v.InferOutput<typeof wizardState>;
export type EntryList = Wizard['skills'];
export type ListName = 'skills' | 'goals';

export const LAST_STEP = 3;

export function listOf(
  entries: { name: string; property?: string; topThree: boolean }[],
): EntryList {
  const full = entries.map((one) => ({ property: '', ...one }));
  return { entries: full, name: '', property: '', editing: null };
}

export function beginWizard(base: Mission | null, today: CalendarDate): Wizard {
  return {
    step: 0,
    name: base?.name ?? '',
    skills: listOf(base?.skills ?? []),
    goals: listOf(base?.goals ?? []),
    financialGoal: base?.financialGoal ?? '',
    financialAmount: String(base?.financialAmount ?? ''),
    financialDate: base?.financialDate ?? '',
    dueDate: base?.dueDate ?? addDays(today, DAYS_AHEAD),
    note: base && !untouchedNoteLocale(base) ? base.note : null,
    base,
  };
}

/** The mission as it would be saved, or undefined while it is not whole. */
export function missionOf(state: Wizard, locale: Locale): Mission | undefined {
  const typed = { ...state, skills: state.skills.entries, goals: state.goals.entries };
  const { success, output } = v.safeParse(missionContent, typed);
  if (!success) return undefined;
  return state.note === null ? { ...output, note: missionNote(output, locale) } : output;
}

/** What an edit sends. A note that follows by itself is left out, so it takes in other devices' edits. */
export function changesOf(base: Mission, edited: Mission): Holder {
  const locale = untouchedNoteLocale(base);
  const follows = locale !== undefined && locale === untouchedNoteLocale(edited);
  return changedFields(base, follows ? { ...edited, note: base.note } : edited);
}

/** All the words in the wizard, for the Sync screen to show if it is never saved. */
export function wordsOf({ name, skills, goals, financialGoal, note }: Wizard): string {
  const lines = [skills, goals]
    .flatMap((list) => [...list.entries, list, ...(list.aside ? [list.aside] : [])])
    .map((one) => [one.name, one.property].filter(Boolean).join(': '));
  return [name, ...lines, financialGoal, note].filter(Boolean).join('\n');
}
