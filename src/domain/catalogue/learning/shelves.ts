import type { Locale } from '../../locale.ts';
import { matching } from '../../search/find.ts';
import { type CatalogueItem, type ItemOf, itemsOf } from '../items.ts';
import type { Shelf } from '../shown.ts';

export interface Recording {
  type: 'audio' | 'video';
  url: string;
  captionsUrl: string | null;
}

export interface Entry<K extends 'training' | 'learning'> {
  item: ItemOf<K>;
  recording: Recording;
}

/** What plays for a reader of `locale`. A video in the other language is better than none. */
function recordingOf(item: ItemOf<'training' | 'learning'>, locale: Locale): Recording | undefined {
  const { videoUrl, captionsUrl } = item;
  const url = videoUrl[locale] || videoUrl.ar || videoUrl.en;
  if (url) return { type: 'video', url, captionsUrl: captionsUrl[locale] };
  if (item.kind !== 'learning' || !item.soundUrl) return undefined;
  return { type: 'audio', url: item.soundUrl, captionsUrl: null };
}

function playable<Item extends ItemOf<'training' | 'learning'>>(
  items: Item[],
  locale: Locale,
): { item: Item; recording: Recording }[] {
  return items.flatMap((item) => {
    const recording = recordingOf(item, locale);
    return recording ? [{ item, recording }] : [];
  });
}

/** Trainings by category. One without a video is left out, and so is a category without any. */
export function trainingShelves(
  catalogue: CatalogueItem[],
  locale: Locale,
): Shelf<ItemOf<'trainingCategory'>, Entry<'training'>>[] {
  const all = playable(itemsOf(catalogue, 'training'), locale);
  return itemsOf(catalogue, 'trainingCategory')
    .map((category) => ({
      category,
      items: all.filter(({ item }) => item.categoryId === category.id),
    }))
    .filter(({ items }) => items.length > 0);
}

/** Newest first. An item is shown only if it has a title, a description, a domain and a file. */
export function learningList(
  catalogue: CatalogueItem[],
  locale: Locale,
  query = '',
): Entry<'learning'>[] {
  const whole = itemsOf(catalogue, 'learning').filter(({ name, description, speciality }) =>
    [name, description, speciality].every((text) => text[locale].trim()),
  );
  const shown = matching(whole, query, (item) => [item.name, item.speciality, item.description]);
  return playable(shown, locale).sort((a, b) => b.item.createdAt.localeCompare(a.item.createdAt));
}
