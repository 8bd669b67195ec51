import * as v from 'valibot';
import { id, requiredText } from '../../fields.ts';

export const SHORTLIST = 20;
export const FINAL = 10;
export const MOST_WISHES = 1000;

export const wishContent = v.object({ id, name: requiredText() });
export const wishList = v.pipe(v.array(wishContent), v.maxLength(MOST_WISHES));

// A pick is the wish's words, not its id: so it survives a duplicate, and reads well in a conflict.
const picks = (count: number) => v.nullable(v.pipe(v.array(requiredText()), v.length(count)));

export const visionFields = { name: requiredText(), top20: picks(SHORTLIST), top10: picks(FINAL) };

export const visionContent = v.object({
  name: visionFields.name,
  wishes: v.optional(v.array(wishContent), () => []),
  top20: v.optional(visionFields.top20, null),
  top10: v.optional(visionFields.top10, null),
});

export type Wish = v.InferOutput<typeof wishContent>;
export type Vision = v.InferOutput<typeof visionContent>;
export type VisionState = 'incompleted-wishes' | 'incompleted-vision' | 'completed-vision';

/**
 * The picks that count: wishes that are in the list, and of the ten, those that are in the twenty.
 * The others stay stored, so a wish that is restored has its place again.
 */
export function picksOf(vision: Vision): { top20: string[]; top10: string[] } {
  const among = (picks: string[] | null, names: string[]): string[] =>
    [...new Set(picks)].filter((pick) => names.includes(pick));
  const names = wishNames(vision);
  const top20 = among(vision.top20, names);
  return { top20, top10: among(vision.top10, vision.top20 ? top20 : names) };
}

export function stateOf(vision: Vision): VisionState {
  if (picksOf(vision).top10.length === FINAL) return 'completed-vision';
  return (vision.top20 ?? vision.top10) ? 'incompleted-vision' : 'incompleted-wishes';
}

/** Two devices may have added the same wish. It counts, and is offered, once. */
export function wishNames({ wishes }: Vision): string[] {
  return [...new Set(wishes.map(({ name }) => name))];
}

/** How many more wishes the list needs before its top twenty can be chosen. */
export function wishesNeeded(vision: Vision): number {
  return Math.max(SHORTLIST + 1 - wishNames(vision).length, 0);
}
