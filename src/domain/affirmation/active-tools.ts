import * as v from 'valibot';
import { currentPhrase, currentPhrases, phrase, phraseFields, type SavedWords } from './phrase.ts';

/** How long a phrase shows, in ms. */
export const durations = [50, 100, 300, 500, 1000, 10_000, 20_000, 30_000] as const;
/** The pause between two phrases, in ms. None is under a second, which bounds the rate of flashes. */
export const periods = [1000, 10_000, 20_000, 30_000] as const;

const activeIntention = v.object({ ...phraseFields, startedAt: v.number() });

export const flashing = v.object({
  phrases: v.pipe(v.array(phrase), v.nonEmpty()),
  colour: v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i)),
  duration: v.picklist(durations),
  period: v.picklist(periods),
});
export type Flashing = v.InferOutput<typeof flashing>;

export const area = v.object({
  where: v.picklist(['here', 'there']),
  place: v.string(),
  /** Digits only. Empty means no stated distance. */
  metres: v.string(),
  mode: v.picklist(['clear', 'protect']),
});
export type Area = v.InferOutput<typeof area>;

/** One that is damaged reads as not running, and leaves the others alone. */
const orNone = <S extends v.GenericSchema>(schema: S) => v.fallback(v.optional(schema), undefined);

/** One device's active tools. Counters derive from `startedAt`, so a pause cannot skew them. */
export const activeTools = v.fallback(
  v.object({
    intention: orNone(activeIntention),
    flashing: orNone(flashing),
    area: orNone(v.object({ ...area.entries, startedAt: v.number() })),
    /** Her answer about photosensitivity. Undefined until she is asked. */
    mayFlash: orNone(v.boolean()),
  }),
  {},
);
export type ActiveTools = v.InferOutput<typeof activeTools>;

/** The active tools with their saved phrases' current words. One with no phrase has stopped. */
export function currentTools(stored: ActiveTools, saved: SavedWords): ActiveTools {
  const { intention, flashing } = stored;
  const phrases = currentPhrases(flashing?.phrases ?? [], saved);
  return {
    ...stored,
    intention: intention && currentPhrase(intention, saved),
    flashing: flashing && phrases.length > 0 ? { ...flashing, phrases } : undefined,
  };
}
