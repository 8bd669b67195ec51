import { phraseKinds, type PhraseTool } from '#domain/affirmation/shown.ts';
import { notFound } from '#domain/app-error.ts';
import { type CatalogueItem, type ItemOf, itemsOf } from '#domain/catalogue/items.ts';
import type { Locale } from '#domain/locale.ts';

type Spoken = ItemOf<'subliminalVideo' | 'protection'>;

export function videoView({ id, name, url, captionsUrl }: Spoken, locale: Locale) {
  return { id, name: name[locale], url: url[locale], captionsUrl: captionsUrl[locale] };
}

/** The audios, then the videos. */
export function subliminalViews(catalogue: CatalogueItem[], locale: Locale) {
  const audios = itemsOf(catalogue, 'subliminalAudio').map((audio) => ({
    id: audio.id,
    name: audio.name[locale],
    category: 'Audio',
    imageURL: audio.imageUrl,
    url: audio.audioUrl,
    html: audio.html[locale],
  }));
  const videos = itemsOf(catalogue, 'subliminalVideo').map((video) => ({
    ...videoView(video, locale),
    category: 'Video',
    imageURL: null,
    html: video.html[locale],
  }));
  return [...audios, ...videos];
}

/** The general phrases of one category, or with none named, of all. */
export function phraseViews(
  catalogue: CatalogueItem[],
  tool: PhraseTool,
  { locale, categoryId }: { locale: Locale; categoryId?: string },
) {
  const { category, phrase } = phraseKinds[tool];
  const all = categoryId === undefined;
  if (!all && !itemsOf(catalogue, category).some(({ id }) => id === categoryId)) throw notFound();
  return itemsOf(catalogue, phrase)
    .filter((item) => all || item.categoryId === categoryId)
    .map((item) => ({ id: item.id, name: item.name[locale], categoryId: item.categoryId }));
}
