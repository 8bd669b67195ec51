import * as v from 'valibot';
import { optionalDate, optionalText, requiredText } from '../../fields.ts';

export const MOST_LINKS = 50;

/** A goal and what prevents it, which the next goal deals with. Nothing prevents the last. */
const link = v.object({ goal: requiredText(), prevention: v.optional(optionalText(), null) });

export const problemContent = v.object({
  name: requiredText(),
  goal: requiredText(),
  firstStep: requiredText(),
  startDate: v.optional(optionalDate, null),
  /** The way from `goal` to `firstStep`. The specified call sends only those two ends. */
  chain: v.optional(v.pipe(v.array(link), v.maxLength(MOST_LINKS)), () => []),
});

export type Link = v.InferOutput<typeof link>;
export type WorkedProblem = v.InferOutput<typeof problemContent>;
