import * as v from 'valibot';
import { affirmationItems } from './affirmation.ts';
import { healingItems } from './healing.ts';
import { libraryItems } from './library.ts';
import { listeningItems } from './listening.ts';
import { starterGoalItems } from './starter-goals.ts';
import { textItems } from './texts.ts';

export const catalogueItem = v.variant('kind', [
  ...listeningItems,
  ...affirmationItems,
  ...healingItems,
  ...libraryItems,
  ...textItems,
  ...starterGoalItems,
]);
export type CatalogueItem = v.InferOutput<typeof catalogueItem>;
export type CatalogueKind = CatalogueItem['kind'];
export type ItemOf<K extends CatalogueKind> = Extract<CatalogueItem, { kind: K }>;

/** Skips items of kinds from a newer release, and fills in fields that an older one lacked. */
export function knownItems(items: unknown[]): CatalogueItem[] {
  return items.flatMap((item) => {
    const result = v.safeParse(catalogueItem, item);
    return result.success ? [result.output] : [];
  });
}

export function itemsOf<K extends CatalogueKind>(items: CatalogueItem[], kind: K): ItemOf<K>[] {
  return items.filter((item): item is ItemOf<K> => item.kind === kind);
}
