import * as v from 'valibot';
import { optionalDate, requiredDate } from '../../fields.ts';
import { readRule, tidyRule } from './rule.ts';

const rule = v.pipe(
  v.string(),
  v.metadata({ examples: ['FREQ=DAILY', 'FREQ=WEEKLY;BYDAY=FR', 'FREQ=MONTHLY;BYMONTHDAY=-1'] }),
  v.maxCodePoints(300),
  v.transform(tidyRule),
  v.rawCheck(({ dataset, addIssue }) => {
    const read = dataset.typed && readRule(dataset.value);
    if (read && 'part' in read) addIssue({ message: 'rule', expected: read.part });
  }),
);

const quotaOf = <Per extends string>(per: Per, most: number) =>
  v.strictObject({
    times: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most)),
    per: v.literal(per),
  });

/** So many days in each calendar week or month, whichever they are. */
const quota = v.variant('per', [quotaOf('week', 7), quotaOf('month', 31)]);
export type Quota = v.InferOutput<typeof quota>;

export const repeat = v.union([rule, quota], 'repeat');
export type Repeat = v.InferOutput<typeof repeat>;

/** What an action's schedule was before a change. `from` is null for "since its start". */
export const earlierSchedule = v.object({ from: optionalDate, repeat: v.nullable(repeat) });

/** `until` is the first day after it, or null while it lasts. */
export const pause = v.object({ from: requiredDate, until: optionalDate });

/** The day that a rule names, and the one to which it was moved. */
export const postponement = v.object({ from: requiredDate, to: requiredDate });
