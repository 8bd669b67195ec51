import type { Bilingual } from '#domain/catalogue/bilingual.ts';
import { type CatalogueItem, type ItemOf, itemsOf } from '#domain/catalogue/items.ts';
import { mediaFilesOf } from '#domain/catalogue/tracks.ts';
import { type RatingSummary, summaryOf } from '#domain/listening/ratings/rating.ts';
import type { Locale } from '#domain/locale.ts';

interface Described {
  kind: string;
  name: Bilingual;
  description: Bilingual;
}

/** An item in one language. */
export function itemView<Item extends Described>(
  { kind: _, name, description, ...rest }: Item,
  locale: Locale,
) {
  return { ...rest, name: name[locale], description: description[locale] };
}

export function ratingFields(
  summaries: RatingSummary[],
  id: string,
): { rating: number; myRating: number | null } {
  const { totalRating, mine } = summaryOf(summaries, id);
  return { rating: totalRating, myRating: mine?.rating ?? null };
}

export interface WaveContext {
  catalogue: CatalogueItem[];
  summaries: RatingSummary[];
  locale: Locale;
}

export function waveView(wave: ItemOf<'wave'>, context: WaveContext) {
  const { catalogue, summaries, locale } = context;
  const home = itemsOf(catalogue, 'waveCategory').find(({ id }) => id === wave.categoryId);
  const category = home ? itemView(home, locale) : null;
  return {
    ...itemView(wave, locale),
    ...ratingFields(summaries, wave.id),
    text: wave.description[locale],
    html: wave.html[locale],
    audioFilesText: wave.audioFilesText[locale],
    benefits: wave.benefits[locale],
    guides: wave.guides[locale],
    mediaFiles: mediaFilesOf(wave).map((file) => ({ ...file, name: file.name[locale] })),
    category,
    waveCategory: category,
  };
}
