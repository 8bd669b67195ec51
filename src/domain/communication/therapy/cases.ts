import type { CatalogueItem, ItemOf } from '../../catalogue/items.ts';

export function caseOf(catalogue: CatalogueItem[], id: string): ItemOf<'therapyCase'> | undefined {
  return catalogue.find(
    (item): item is ItemOf<'therapyCase'> => item.kind === 'therapyCase' && item.id === id,
  );
}
