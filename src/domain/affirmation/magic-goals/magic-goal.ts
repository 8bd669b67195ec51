import * as v from 'valibot';
import { optionalDate, requiredText } from '../../fields.ts';
import { limits } from '../../limits.ts';

export const MOST_PAIRS = 50;

const pair = v.object({ obstacle: requiredText(), solution: requiredText() });

export const magicGoalFields = {
  name: requiredText(),
  activity: requiredText(limits.longText),
  /** One field, as the specified `PUT` sends it whole. */
  problems: v.pipe(v.array(pair), v.minLength(1), v.maxLength(MOST_PAIRS)),
  note: requiredText(limits.longText),
  /** Null while the goal is open. */
  endDate: optionalDate,
};

export const magicGoalContent = v.object({
  ...magicGoalFields,
  startDate: v.optional(optionalDate, null),
  endDate: v.optional(optionalDate, null),
});

export type Pair = v.InferOutput<typeof pair>;
export type MagicGoal = v.InferOutput<typeof magicGoalContent>;
