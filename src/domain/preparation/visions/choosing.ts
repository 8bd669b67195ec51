import * as v from 'valibot';
import { sameValue } from '../../documents/field-edits.ts';
import { FINAL, picksOf, SHORTLIST, stateOf, type Vision, wishNames } from './vision.ts';

const names = v.array(v.string());

/** The top-wishes dialog: twenty from all the wishes, then ten from those. */
export const choosingState = v.object({
  field: v.picklist(['top20', 'top10']),
  picked: names,
  /** What the field held when this step began. */
  was: v.nullable(names),
});
export type Choosing = v.InferOutput<typeof choosingState>;

export const wanted = { top20: SHORTLIST, top10: FINAL };

function candidates(vision: Vision, field: Choosing['field']): string[] {
  return field === 'top10' && vision.top20 ? picksOf(vision).top20 : wishNames(vision);
}

export function beginStep(vision: Vision, field: Choosing['field']): Choosing {
  return { field, picked: vision[field] ?? [], was: vision[field] };
}

export function beginChoosing(vision: Vision): Choosing {
  const lacksTen = stateOf(vision) === 'incompleted-vision';
  const canFill = candidates(vision, 'top10').length >= FINAL;
  return beginStep(vision, lacksTen && canFill ? 'top10' : 'top20');
}

/** Takes up a draft. One in which nothing has been moved follows the wishes as they are now. */
export function resumeChoosing(vision: Vision, draft: Choosing | undefined): Choosing {
  if (!draft) return beginChoosing(vision);
  return sameValue(draft.picked, draft.was ?? []) ? beginStep(vision, draft.field) : draft;
}

/** The two lists on the screen. A pick whose wish has gone since is in neither. */
export function sidesOf(vision: Vision, state: Choosing): { left: string[]; chosen: string[] } {
  const all = candidates(vision, state.field);
  return {
    left: all.filter((name) => !state.picked.includes(name)),
    chosen: [...new Set(state.picked)].filter((name) => all.includes(name)),
  };
}

/** Moves a wish to the other list, unless that one is full. */
export function move(vision: Vision, state: Choosing, name: string): Choosing {
  const { chosen } = sidesOf(vision, state);
  if (chosen.includes(name)) return { ...state, picked: chosen.filter((one) => one !== name) };
  return chosen.length < wanted[state.field] ? { ...state, picked: [...chosen, name] } : state;
}
