import { type ItemOf, itemsOf } from '#domain/catalogue/items.ts';
import { type Locale, locales } from '#domain/locale.ts';
import { etagOf, isFresh } from '../../http/conditional.ts';
import { type Route, route } from '../../http/route.ts';
import { readCatalogue } from './store.ts';

function toneView(
  { kind: _, name, description, ...tone }: ItemOf<'solfeggio' | 'chakra'>,
  locale: Locale,
): object {
  return { ...tone, name: name[locale], description: description[locale] };
}

export const routes: Route[] = [
  route({
    route: 'GET /catalogue',
    access: 'subscriber',
    summary: 'The whole catalogue in both languages, for a device to keep',
    handle: async ({ c, db }) => {
      const items = await readCatalogue(db);
      return isFresh(c, etagOf(JSON.stringify(items))) ? c.body(null, 304) : items;
    },
  }),
  route({
    route: 'GET /solfeggio',
    access: 'subscriber',
    summary: 'The solfeggio tones',
    handle: async ({ db, locale }) =>
      itemsOf(await readCatalogue(db), 'solfeggio').map((tone) => ({
        ...toneView(tone, locale),
        translations: locales.map((each) => ({
          locale: each,
          audioUrl: tone.audioUrl,
          videoUrl: null,
          gifUrl: null,
        })),
      })),
  }),
  route({
    route: 'GET /chakra',
    access: 'subscriber',
    summary: 'The chakra tones',
    handle: async ({ db, locale }) =>
      itemsOf(await readCatalogue(db), 'chakra').map((tone) => ({
        ...toneView(tone, locale),
        imageUrl: null,
        videoUrl: null,
        gifUrl: null,
      })),
  }),
];
