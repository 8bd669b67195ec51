import * as v from 'valibot';
import type { CalendarDate } from '../../calendar-date.ts';
import { MOST_LINKS, type WorkedProblem } from './worked-problem.ts';

export const problemWizard = v.object({
  /** The field that Enter acts on. Each is shown once the wizard has reached it. */
  asking: v.picklist(['name', 'goal', 'prevention']),
  name: v.string(),
  chain: v.array(v.object({ goal: v.string(), prevention: v.string() })),
  goal: v.string(),
  prevention: v.string(),
  /** Nothing prevents `goal`, which makes it the first step. */
  nothing: v.boolean(),
  /** Null until she picks one, so that a draft from yesterday still offers today. */
  startDate: v.nullable(v.string()),
});
export type ProblemWizard = v.InferOutput<typeof problemWizard>;
export type Question = ProblemWizard['asking'];

export const newProblemWizard: ProblemWizard = {
  asking: 'name',
  name: '',
  chain: [],
  goal: '',
  prevention: '',
  nothing: false,
  startDate: null,
};

/** The chain has room only for its last goal. */
export function isFull({ chain }: ProblemWizard): boolean {
  return chain.length >= MOST_LINKS - 1;
}

/** Enter in one of the fields. With no text it does nothing. */
export function enter(state: ProblemWizard, field: Question): ProblemWizard {
  const { asking, goal, prevention, chain } = state;
  if (field !== asking || !state[field].trim()) return state;
  if (asking === 'name') return { ...state, asking: 'goal' };
  if (asking === 'goal') return { ...state, asking: 'prevention' };
  if (!goal.trim() || isFull(state)) return state;
  const next = { goal: '', prevention: '', nothing: false };
  return { ...state, ...next, asking: 'goal', chain: [...chain, { goal, prevention }] };
}

/** Whether the last pair can be opened again without losing words typed since. */
export function canReopen({ chain, goal, prevention }: ProblemWizard): boolean {
  return chain.length > 0 && !(goal + prevention).trim();
}

export function reopen(state: ProblemWizard): ProblemWizard {
  if (!canReopen(state)) return state;
  const chain = state.chain.slice(0, -1);
  return { ...state, ...state.chain.at(-1), chain, asking: 'prevention', nothing: false };
}

/** What Send stores. Undefined for as long as Send is disabled. */
export function problemOf(state: ProblemWizard, today: CalendarDate): WorkedProblem | undefined {
  const { name, chain, goal, prevention, nothing, startDate } = state;
  if (!nothing || prevention.trim() || !name.trim() || !goal.trim()) return undefined;
  return {
    name,
    goal: chain[0]?.goal ?? goal,
    firstStep: goal,
    startDate: startDate ?? today,
    chain: [...chain, { goal, prevention: null }],
  };
}

/** Every word in it, for the list of unsaved text. */
export function wordsIn({ name, chain, goal, prevention }: ProblemWizard): string {
  const pairs = chain.flatMap((link) => [link.goal, link.prevention]);
  return [name, ...pairs, goal, prevention].filter(Boolean).join(' · ');
}
