import * as v from 'valibot';
import { sameValue } from '../../documents/field-edits.ts';
import { magicGoalFields, type Pair } from './magic-goal.ts';

/** A goal's answers as they are typed, before any check. */
export const typedAnswers = v.object({
  name: v.string(),
  activity: v.string(),
  problems: v.array(v.object({ obstacle: v.string(), solution: v.string() })),
  note: v.string(),
});
export type Answers = v.InferOutput<typeof typedAnswers>;
export type AnswerField = keyof Answers;

export const answerFields = ['name', 'activity', 'problems', 'note'] as const;
export const blankPair: Pair = { obstacle: '', solution: '' };

/** Without the pairs that were left blank. One stays if all were, for its fields to ask for words. */
export function tidied(answers: Answers): Answers {
  const filled = answers.problems.filter(({ obstacle, solution }) => (obstacle + solution).trim());
  return { ...answers, problems: filled.length ? filled : [blankPair] };
}

/** What is wrong, by path: `note`, or `problems.0.solution`. */
export type Faults = ReadonlyMap<string, v.BaseIssue<unknown>>;

export function faultsIn(answers: Answers, fields: readonly AnswerField[]): Faults {
  const checks = v.object(
    Object.fromEntries(fields.map((field) => [field, magicGoalFields[field]])),
  );
  const { issues = [] } = v.safeParse(checks, answers);
  return new Map(issues.map((issue) => [v.getDotPath(issue) ?? '', issue]));
}

/** Every word in them, for the list of unsaved text. */
export function wordsIn({ name, activity, problems, note }: Answers): string {
  const pairs = problems.flatMap(({ obstacle, solution }) => [obstacle, solution]);
  return [name, activity, ...pairs, note].filter(Boolean).join(' · ');
}

/** The edit that sends only what differs, so that another device's other answers stand. */
export function changesFrom(
  seen: Answers,
  answers: Answers,
): Partial<Answers> & { was: Partial<Answers> } {
  const changed = answerFields.filter((field) => !sameValue(seen[field], answers[field]));
  const picked = (from: Answers): Partial<Answers> =>
    Object.fromEntries(changed.map((field) => [field, from[field]]));
  return { ...picked(answers), was: picked(seen) };
}
