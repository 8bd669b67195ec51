import * as v from 'valibot';
import { optionalText, requiredText } from '../../fields.ts';

export const STARS = 5;
export const REVIEW_CHARACTERS = 600;
export const RATINGS_PER_PAGE = 10;

export const ratedKind = v.picklist(['wave', 'pureTone']);
export type RatedKind = v.InferOutput<typeof ratedKind>;

/** The catalogue item that a rating is of. */
export const ratedItem = v.object({ entityName: ratedKind, entityId: requiredText(100) });
export type RatedItem = v.InferOutput<typeof ratedItem>;

/** What a member says. A change that leaves out `description` keeps it. */
export const opinion = v.object({
  rating: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(STARS)),
  description: v.optional(optionalText(REVIEW_CHARACTERS)),
});

const stated = { rating: v.number(), description: v.nullable(v.string()) };

export const rating = v.object({
  id: v.string(),
  ...ratedItem.entries,
  ...stated,
  user: v.object({ name: v.string(), picture: v.nullable(v.string()) }),
  isMine: v.boolean(),
  updatedAt: v.string(),
});
export type Rating = v.InferOutput<typeof rating>;

/** One item's ratings in brief. `totalRating` is their mean, or 0 while there are none. */
export const ratingSummary = v.object({
  entityId: v.string(),
  totalRating: v.number(),
  totalCount: v.number(),
  mine: v.nullable(v.object(stated)),
});
export type RatingSummary = v.InferOutput<typeof ratingSummary>;

export function summaryOf(summaries: RatingSummary[], entityId: string): RatingSummary {
  const unrated = { entityId, totalRating: 0, totalCount: 0, mine: null };
  return summaries.find((summary) => summary.entityId === entityId) ?? unrated;
}
