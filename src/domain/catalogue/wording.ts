import type { Wording } from '../accounts/preferences/kind.ts';
import type { CatalogueItem } from './items.ts';

function inFeminine(item: CatalogueItem): CatalogueItem {
  if (!('feminine' in item) || !item.feminine) return item;
  const ar = item.feminine;
  return item.kind === 'condition'
    ? { ...item, affirmations: { ...item.affirmations, ar } }
    : { ...item, name: { ...item.name, ar } };
}

const feminineOf = new WeakMap<CatalogueItem[], CatalogueItem[]>();

/** The catalogue with each Arabic affirmation in the form that she has chosen. */
export function worded(catalogue: CatalogueItem[], wording: Wording | undefined): CatalogueItem[] {
  if (wording !== 'feminine') return catalogue;
  const items = feminineOf.get(catalogue) ?? catalogue.map(inFeminine);
  feminineOf.set(catalogue, items);
  return items;
}
