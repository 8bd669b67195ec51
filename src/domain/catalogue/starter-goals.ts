import * as v from 'valibot';
import { line, positive } from './controls.ts';

/** How often a starter goal's action is done. `toTarget` adds amounts until its quantity is reached. */
export const rhythms = [
  'once',
  'daily',
  'fiveAWeek',
  'threeAWeek',
  'twiceAWeek',
  'onceAWeek',
  'onceAMonth',
  'toTarget',
] as const;
export type Rhythm = (typeof rhythms)[number];

const goalIcons = [
  'walk',
  'book',
  'scripture',
  'savings',
  'sleep',
  'family',
  'study',
  'water',
  'language',
  'breath',
  'home',
  'work',
] as const;
export type GoalIcon = (typeof goalIcons)[number];

const starterAction = v.object({
  name: line,
  rhythm: v.picklist(rhythms),
  quantity: v.optional(v.nullable(positive), null),
  unit: v.optional(line),
  /** How long she has for an action that does not repeat. Without it, one that is done once is due today. */
  days: v.optional(v.nullable(v.pipe(positive, v.integer(), v.maxValue(3650))), null),
});

/** The goals that a new account chooses from. */
export const starterGoalItems = [
  v.object({
    kind: v.literal('starterGoal'),
    id: v.string(),
    name: line,
    aspect: line,
    icon: v.picklist(goalIcons),
    actions: v.array(starterAction),
  }),
] as const;
