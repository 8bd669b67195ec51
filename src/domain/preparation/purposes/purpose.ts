import * as v from 'valibot';
import { id, optionalText, requiredText } from '../../fields.ts';
import { limits } from '../../limits.ts';
import { tenValues } from '../values/matrix.ts';

export const LAST_STEP = 3;
export const FEWEST_ASPECTS = 3;
const FEWEST_TARGETS = 4;

export const targetContent = v.object({
  id,
  name: requiredText(),
  selected: v.optional(v.boolean(), false),
});

export const aspectContent = v.object({
  id,
  name: requiredText(),
  /** False for one that was set aside in the chooser. It keeps its targets. */
  selected: v.optional(v.boolean(), true),
  targets: v.optional(v.array(targetContent), () => []),
});

export const purposeFields = {
  name: requiredText(),
  step: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_STEP)),
  archived: v.boolean(),
  content: optionalText(limits.longText),
};

export const purposeContent = v.object({
  name: purposeFields.name,
  step: v.optional(purposeFields.step, 0),
  archived: v.optional(purposeFields.archived, false),
  content: v.optional(purposeFields.content, null),
  /** A copy of a matrix's ranking, so that a recipient needs no access to the matrix. */
  selectedValues: v.optional(v.nullable(tenValues), null),
  /** Set if the values came from a matrix that had no ranking, so that their order means nothing. */
  unranked: v.nullish(v.boolean()),
  aspects: v.optional(v.array(aspectContent), () => []),
});

export type Target = v.InferOutput<typeof targetContent>;
export type PurposeAspect = v.InferOutput<typeof aspectContent>;
export type Purpose = v.InferOutput<typeof purposeContent>;

export function isCompleted({ step, content }: Purpose): boolean {
  return step === LAST_STEP || content !== null;
}

export function statusOf(purpose: Purpose): 'completed' | 'in-completed' | 'archived' {
  if (purpose.archived) return 'archived';
  return isCompleted(purpose) ? 'completed' : 'in-completed';
}

export function selectedAspects({ aspects }: Purpose): PurposeAspect[] {
  return aspects.filter(({ selected }) => selected);
}

export function isFinished({ targets }: PurposeAspect): boolean {
  return targets.length >= FEWEST_TARGETS;
}

/** The method skips an aspect's first and last target. One that was picked stays, to be unpicked. */
export function pickableTargets({ targets }: PurposeAspect): Target[] {
  return targets.filter(({ selected }, at) => selected || (at > 0 && at < targets.length - 1));
}

export function selectedTargets(purpose: Purpose): Target[] {
  return selectedAspects(purpose).flatMap(({ targets }) => targets.filter((one) => one.selected));
}
