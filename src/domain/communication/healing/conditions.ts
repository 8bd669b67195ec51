import { type CatalogueItem, type ItemOf, itemsOf } from '../../catalogue/items.ts';
import { matches } from '../../catalogue/shown.ts';
import { fold } from '../../folding.ts';
import type { Gender, Organ } from './body.ts';

export type Condition = ItemOf<'condition'>;

export const CONDITIONS_PER_PAGE = 5;

/** Those of one figure, or of both if none is named. */
function conditionsFor(catalogue: CatalogueItem[], gender: Gender | undefined): Condition[] {
  return itemsOf(catalogue, 'condition').filter(
    (condition) => !gender || condition.gender === 'both' || condition.gender === gender,
  );
}

export function conditionsOn(
  catalogue: CatalogueItem[],
  gender: Gender,
  organ: Organ,
): Condition[] {
  return conditionsFor(catalogue, gender).filter((condition) => condition.organ === organ);
}

/** Those that hold every word of the query: whole in the name, then within it, then elsewhere. */
export function searchConditions(
  catalogue: CatalogueItem[],
  gender: Gender | undefined,
  query: string,
): Condition[] {
  const words = fold(query).trim().split(/\s+/);
  function rank({ name }: Condition): number {
    const whole = fold(`${name.ar} ${name.en}`).split(/\s+/);
    if (words.every((word) => whole.includes(word))) return 0;
    return words.every((word) => matches(word, name)) ? 1 : 2;
  }
  return conditionsFor(catalogue, gender)
    .filter(({ name, description }) => words.every((word) => matches(word, name, description)))
    .sort((a, b) => rank(a) - rank(b));
}
