import { type CatalogueItem, type ItemOf, itemsOf } from '../../catalogue/items.ts';
import { bestFirst } from '../../search/find.ts';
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

/** Those that the query finds by name, everyday name or description, best first. */
export function searchConditions(
  catalogue: CatalogueItem[],
  gender: Gender | undefined,
  query: string,
): Condition[] {
  return bestFirst(conditionsFor(catalogue, gender), query, (condition) => [
    condition.name,
    condition.everydayNames,
    condition.description,
  ]);
}
