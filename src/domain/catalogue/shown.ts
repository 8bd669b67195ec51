import { matching } from '../search/find.ts';
import { type CatalogueItem, type ItemOf, itemsOf } from './items.ts';

export interface Shelf<Category, Item> {
  category: Category;
  items: Item[];
}

function shelve<Category extends { id: string }, Item extends { categoryId: string | null }>(
  categories: Category[],
  all: Item[],
): Shelf<Category, Item>[] {
  return categories
    .map((category) => ({ category, items: all.filter((item) => item.categoryId === category.id) }))
    .filter(({ items }) => items.length > 0);
}

/** Waves by category. One is shown only if it has a category and a cover. The query is of names. */
export function waveShelves(
  catalogue: CatalogueItem[],
  query = '',
): Shelf<ItemOf<'waveCategory'>, ItemOf<'wave'>>[] {
  const shown = itemsOf(catalogue, 'wave').filter(({ imageUrl }) => imageUrl);
  const waves = matching(shown, query, ({ name }) => [name]);
  return shelve(itemsOf(catalogue, 'waveCategory'), waves);
}

export type SoundKind = 'pureTone' | 'otherSource';

/** Pure tones or other sources by category. The query is of names and descriptions. */
export function soundShelves(
  catalogue: CatalogueItem[],
  kind: SoundKind,
  query = '',
): Shelf<ItemOf<`${SoundKind}Category`>, ItemOf<SoundKind>>[] {
  const sounds = matching(itemsOf(catalogue, kind), query, (sound) => [
    sound.name,
    sound.description,
  ]);
  return shelve(itemsOf(catalogue, `${kind}Category`), sounds);
}

/** The points of a text in which each begins with a dash or a new line. */
export function pointsOf(text: string): string[] {
  // A dash inside a word or a range of numbers is not the start of a point.
  return text
    .split(/\n|(?:^|\s)[-–](?!\d)/m)
    .map((point) => point.replace(/^\s*[-–](?!\d)/, '').trim())
    .filter(Boolean);
}
