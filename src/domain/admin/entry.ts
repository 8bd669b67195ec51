import * as v from 'valibot';
import { type Bilingual, bilingual } from '../catalogue/bilingual.ts';
import { type CatalogueItem, catalogueItem, type CatalogueKind } from '../catalogue/items.ts';
import { keysByKind } from './keyed-items.ts';
import { entriesIn, fieldsIn, type Shape, shapeOfKind } from './shape.ts';

/** A catalogue item as an Admin sees it. */
export const entry = v.object({ item: catalogueItem, hidden: v.boolean(), deleted: v.boolean() });
export type Entry = v.InferOutput<typeof entry>;

export interface ItemKey {
  kind: CatalogueKind;
  id: string;
}

export const slug = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));

export function isSame(one: ItemKey, other: ItemKey): boolean {
  return one.kind === other.kind && one.id === other.id;
}

/** What a list calls it: its first one-line text, or else the screen that shows it. */
export function titleOf(item: CatalogueItem): Bilingual {
  if (item.kind === 'terms') {
    return { ar: `الشروط، الإصدار ${item.version}`, en: `Terms, version ${item.version}` };
  }
  const { fields } = shapeOfKind(item.kind);
  const name = Object.keys(fields).find((each) => fields[each]?.control === 'line');
  const title = name ? fieldsIn(item)[name] : keysByKind[item.kind]?.[item.id];
  return v.is(bilingual, title) ? title : { ar: item.id, en: item.id };
}

/** A copy of `value` in which each reference is what `replace` makes of it. */
function mapReferences(shape: Shape, value: unknown, replace: (to: ItemKey) => string): unknown {
  if (value === null || value === undefined) return value;
  if (shape.control === 'reference') return replace({ kind: shape.of, id: String(value) });
  if (shape.control === 'list') {
    return entriesIn(value).map((row) => mapReferences(shape.each, row, replace));
  }
  if (shape.control !== 'group') return value;
  const held = fieldsIn(value);
  for (const [name, each] of Object.entries(shape.fields)) {
    held[name] = mapReferences(each, held[name], replace);
  }
  return held;
}

export function referencesIn(item: CatalogueItem): ItemKey[] {
  const found: ItemKey[] = [];
  mapReferences(shapeOfKind(item.kind), item, (to) => {
    found.push(to);
    return to.id;
  });
  return found;
}

export function withReferencesMoved(item: CatalogueItem, from: ItemKey, id: string): CatalogueItem {
  const move = (to: ItemKey): string => (isSame(to, from) ? id : to.id);
  return v.parse(catalogueItem, mapReferences(shapeOfKind(item.kind), item, move));
}

/** The entries, hidden ones included, that would be left pointing at nothing without `key`. */
export function dependantsOf(entries: Entry[], key: ItemKey): Entry[] {
  return entries.filter(
    ({ item, deleted }) => !deleted && referencesIn(item).some((to) => isSame(to, key)),
  );
}

/** Of several terms or first pages, customers are shown the first that is not hidden. */
export function isSuperseded(entries: Entry[], key: ItemKey): boolean {
  if (key.kind !== 'terms' && key.kind !== 'firstPage') return false;
  const shown = entries.find(
    ({ item, hidden, deleted }) => item.kind === key.kind && !hidden && !deleted,
  );
  return shown?.item.id !== key.id;
}

/** What devices get. An item goes out of sight with its category. */
export function publishedItems(entries: Entry[]): CatalogueItem[] {
  const nameOf = ({ kind, id }: ItemKey): string => `${kind}/${id}`;
  const items = entries.flatMap(({ item, hidden, deleted }) => (hidden || deleted ? [] : [item]));
  const names = new Set(items.map(nameOf));
  return items.filter((item) => referencesIn(item).every((to) => names.has(nameOf(to))));
}
