import * as v from 'valibot';
import { id, optionalText, requiredDate, requiredText } from '../../fields.ts';
import { limits } from '../../limits.ts';

export const MOST_RATING = 10;

/** How strong the feeling is. */
export const rating = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_RATING));
/** Of the person who was seen. */
export const sessionName = requiredText();
export const sessionClient = v.nullable(id);
export const sessionNote = optionalText(limits.longText);

export const sessionContent = v.object({
  name: sessionName,
  /** Her record. Without one the session goes by its name: see `clients/roster.ts`. */
  clientId: v.optional(sessionClient),
  date: requiredDate,
  caseId: requiredText(),
  note: v.optional(sessionNote, null),
  firstRating: v.optional(v.nullable(rating), null),
  lastRating: v.optional(v.nullable(rating), null),
});
export type Session = v.InferOutput<typeof sessionContent>;
