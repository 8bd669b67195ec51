import * as v from 'valibot';

function level(most: number): v.GenericSchema<number, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
}

export const MOST_MONTHS = 12;

export const weightFactors = v.object({
  /** Decides the words for the levels, and not the product. */
  everyday: v.optional(v.boolean(), false),
  importance: level(3),
  timing: level(4),
  repetition: level(MOST_MONTHS),
});
export type WeightFactors = v.InferOutput<typeof weightFactors>;

export interface Weighed {
  weight?: number | null;
  weightFactors?: WeightFactors | null;
}

export function weightOf({ importance, timing, repetition }: WeightFactors): number {
  return importance * timing * repetition;
}

/** Null for a weight that was given as a number: imported, say, or chosen in a conflict. */
export function factorsOf({ weight, weightFactors: factors }: Weighed): WeightFactors | null {
  return factors && weightOf(factors) === weight ? factors : null;
}

/** Factors that come with no weight give their product. */
export function withProduct<T extends Weighed>(fields: T): T {
  const { weight, weightFactors: factors } = fields;
  return factors ? { ...fields, weight: weight ?? weightOf(factors) } : fields;
}

/** An edit that says which factors it saw, and no weight, saw their product. */
export function withSeenWeight(was: Record<string, unknown>): Record<string, unknown> {
  if (!('weightFactors' in was)) return was;
  const seen = v.safeParse(weightFactors, was.weightFactors);
  return { weight: seen.success ? weightOf(seen.output) : null, ...was };
}
