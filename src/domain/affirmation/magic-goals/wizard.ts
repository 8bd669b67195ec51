import * as v from 'valibot';
import {
  type AnswerField,
  blankPair,
  type Faults,
  faultsIn,
  tidied,
  typedAnswers,
} from './answers.ts';

/** What each of the five steps asks for. The second is for imagining, and asks for nothing. */
export const stepFields: readonly (AnswerField | null)[] = [
  'name',
  null,
  'activity',
  'problems',
  'note',
];
export const LAST_STEP = stepFields.length - 1;

export const magicWizard = v.object({
  step: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_STEP)),
  answers: typedAnswers,
  /** When the first step was sent, which starts the music and the changing text. */
  startedAt: v.nullable(v.number()),
});
export type MagicWizard = v.InferOutput<typeof magicWizard>;

export const newMagicWizard: MagicWizard = {
  step: 0,
  answers: { name: '', activity: '', problems: [blankPair], note: '' },
  startedAt: null,
};

/** One press of Send. It stays on a step that has faults, and after the last it is `finished`. */
export function send(
  state: MagicWizard,
  now: number,
): { state: MagicWizard; faults: Faults; finished: boolean } {
  const field = stepFields[state.step];
  const answers = tidied(state.answers);
  const faults = faultsIn(answers, field ? [field] : []);
  if (faults.size > 0) return { state: { ...state, answers }, faults, finished: false };
  const step = Math.min(state.step + 1, LAST_STEP);
  const finished = state.step === LAST_STEP;
  return { state: { step, answers, startedAt: state.startedAt ?? now }, faults, finished };
}

export function back(state: MagicWizard): MagicWizard {
  return { ...state, step: Math.max(0, state.step - 1) };
}
