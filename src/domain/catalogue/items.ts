import * as v from 'valibot';
import { bilingual } from './bilingual.ts';
import { textItems } from './texts.ts';

const tone = {
  id: v.string(),
  name: bilingual,
  description: bilingual,
  frequency: v.number(),
  seconds: v.number(),
  colour: v.pipe(v.string(), v.hexColor()),
  audioUrl: v.string(),
};

export const catalogueItem = v.variant('kind', [
  v.object({ kind: v.literal('solfeggio'), ...tone }),
  v.object({ kind: v.literal('chakra'), ...tone, petals: v.number() }),
  ...textItems,
]);
export type CatalogueItem = v.InferOutput<typeof catalogueItem>;
export type CatalogueKind = CatalogueItem['kind'];
export type ItemOf<K extends CatalogueKind> = Extract<CatalogueItem, { kind: K }>;

/** Skips items of kinds from a newer release. */
export function knownItems(items: unknown[]): CatalogueItem[] {
  return items.filter((item) => v.is(catalogueItem, item));
}

export function itemsOf<K extends CatalogueKind>(items: CatalogueItem[], kind: K): ItemOf<K>[] {
  return items.filter((item): item is ItemOf<K> => item.kind === kind);
}
