import * as v from 'valibot';
import { optionalText, requiredDate, requiredText } from '../../fields.ts';
import { limits } from '../../limits.ts';

export const MOST_RATING = 10;

/** How strong the feeling is. */
export const rating = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_RATING));
/** Of the person who was seen. */
export const sessionName = requiredText();
export const sessionNote = optionalText(limits.longText);

export const sessionContent = v.object({
  name: sessionName,
  date: requiredDate,
  caseId: requiredText(),
  note: v.optional(sessionNote, null),
  firstRating: v.optional(v.nullable(rating), null),
  lastRating: v.optional(v.nullable(rating), null),
});
export type Session = v.InferOutput<typeof sessionContent>;
