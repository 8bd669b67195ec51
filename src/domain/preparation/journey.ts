import type { Doc, Holder } from '../documents/envelope.ts';
import { isBuiltIn, type Kind } from '../documents/kind.ts';
import { plans } from '../plans/kind.ts';
import { goalsOf } from '../plans/plan.ts';
import { missions } from './missions/kind.ts';
import { purposes } from './purposes/kind.ts';
import { isCompleted } from './purposes/purpose.ts';
import { matrices } from './values/kind.ts';
import { visions } from './visions/kind.ts';
import { stateOf } from './visions/vision.ts';

export type StageName = 'values' | 'purpose' | 'vision' | 'mission' | 'plan';

export interface Stage {
  name: StageName;
  done: boolean;
  /** Where to go on with the newest one that was begun, if none is done. */
  unfinished: string | undefined;
}

/** How far a user has come, by her own documents. The next step is the first stage that is not done. */
export function journeyOf(docs: Iterable<Doc>, userId: string): Stage[] {
  const own = [...docs]
    .filter((doc) => doc.ownerId === userId && doc.deletedAt === null && !isBuiltIn(doc))
    .sort((a, b) => b.createdAt - a.createdAt);
  function stage<Data extends Holder, Parts>(
    name: StageName,
    kind: Kind<Data, Parts>,
    isDone: (data: Data) => boolean,
  ): Stage {
    const begun = own.filter((doc) => kind.holds(doc));
    const done = begun.some(({ data }) => isDone(data));
    return { name, done, unfinished: done ? undefined : begun[0] && kind.link(begun[0].id) };
  }
  return [
    stage('values', matrices, ({ ranked }) => ranked),
    stage('purpose', purposes, isCompleted),
    stage('vision', visions, (vision) => stateOf(vision) === 'completed-vision'),
    stage('mission', missions, () => true),
    stage('plan', plans, (plan) => goalsOf(plan).some(({ actions }) => actions.length > 0)),
  ];
}
