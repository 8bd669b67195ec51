import { itemsOf } from '#domain/catalogue/items.ts';
import { soundShelves } from '#domain/catalogue/shown.ts';
import { locales } from '#domain/locale.ts';
import { etagOf, isFresh } from '../../http/conditional.ts';
import { type Route, route } from '../../http/route.ts';
import { readCatalogue } from '../catalogue/store.ts';
import { itemView, ratingFields } from '../catalogue/views.ts';
import { readSummaries } from './ratings/queries.ts';

const shelfRoutes = (
  [
    ['GET /pure-tone', 'pureTone', 'pure_tones', 'The pure tones, by category'],
    ['GET /other-sources', 'otherSource', 'other_sources', 'The other sources, by category'],
  ] as const
).map(([line, kind, field, summary]) =>
  route({
    route: line,
    access: 'subscriber',
    summary,
    handle: async ({ db, caller, locale }) => {
      const summaries = kind === 'pureTone' ? await readSummaries(db, caller.user.id, kind) : [];
      return soundShelves(await readCatalogue(db), kind).map(({ category, items }) => ({
        ...itemView(category, locale),
        [field]: items.map((item) => ({
          ...itemView(item, locale),
          ...ratingFields(summaries, item.id),
          url: item.audioUrl,
        })),
      }));
    },
  }),
);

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
      itemsOf(await readCatalogue(db), 'solfeggio').map((tone) => {
        const { audioUrl, videoUrl, gifUrl } = tone;
        const translations = locales.map((each) => ({ locale: each, audioUrl, videoUrl, gifUrl }));
        return { ...itemView(tone, locale), translations };
      }),
  }),
  route({
    route: 'GET /chakra',
    access: 'subscriber',
    summary: 'The seven chakras, and All',
    handle: async ({ db, locale }) =>
      itemsOf(await readCatalogue(db), 'chakra').map((tone) => itemView(tone, locale)),
  }),
  route({
    route: 'GET /balance',
    access: 'subscriber',
    summary: 'The balance gate’s tracks',
    handle: async ({ db, locale }) =>
      itemsOf(await readCatalogue(db), 'balance').map((item) => ({
        ...itemView(item, locale),
        url: item.audioUrl,
      })),
  }),
  route({
    route: 'GET /manifestation',
    access: 'subscriber',
    summary: 'The manifestation gate’s tracks',
    handle: async ({ db, locale }) =>
      itemsOf(await readCatalogue(db), 'manifestation').map((item) => ({
        ...itemView(item, locale),
        mediaUrl: item.audioUrl,
      })),
  }),
  ...shelfRoutes,
];
