import * as v from 'valibot';
import { currentPhrase, currentPhrases, phrase, phraseFields, type SavedWords } from './phrase.ts';

/** How long a phrase shows, in ms. */
export const durations = [50, 100, 300, 500, 1000, 10_000, 20_000, 30_000] as const;
/** The pause between two phrases, in ms. None is under a second, which bounds the rate of flashes. */
export const periods = [1000, 10_000, 20_000, 30_000] as const;

const intentionRun = v.object({ ...phraseFields, startedAt: v.number() });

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

/** What runs on one device. A counter derives from `startedAt`, so it is right after any pause. */
export const runs = v.fallback(
  v.object({
    intention: orNone(intentionRun),
    flashing: orNone(flashing),
    area: orNone(v.object({ ...area.entries, startedAt: v.number() })),
    /** Her answer about photosensitivity. Undefined until she is asked. */
    mayFlash: orNone(v.boolean()),
  }),
  {},
);
export type Runs = v.InferOutput<typeof runs>;

/** The runs with their saved phrases as those are now. One with no phrase left is not running. */
export function currentRuns(stored: Runs, saved: SavedWords): Runs {
  const { intention, flashing } = stored;
  const phrases = currentPhrases(flashing?.phrases ?? [], saved);
  return {
    ...stored,
    intention: intention && currentPhrase(intention, saved),
    flashing: flashing && phrases.length > 0 ? { ...flashing, phrases } : undefined,
  };
}
