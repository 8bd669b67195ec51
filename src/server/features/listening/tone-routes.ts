import { itemsOf } from '#domain/catalogue/items.ts';
import { soundShelves } from '#domain/catalogue/shown.ts';
import { locales } from '#domain/locale.ts';
import { type Route, route, type RouteContext } from '../../http/route.ts';
import { readCatalogue } from '../catalogue/store.ts';
import { itemView, ratingFields } from '../catalogue/views.ts';
import { readSummaries } from './ratings/queries.ts';

type Call = RouteContext<string, 'subscriber', unknown>;

async function readShelves({ db, caller, locale }: Call, kind: 'pureTone' | 'otherSource') {
  const summaries = kind === 'pureTone' ? await readSummaries(db, caller.user.id, kind) : [];
  return soundShelves(await readCatalogue(db), kind).map(({ category, items }) => ({
    ...itemView(category, locale),
    items: items.map((item) => ({
      ...itemView(item, locale),
      ...ratingFields(summaries, item.id),
      url: item.audioUrl,
    })),
  }));
}

export const routes: Route[] = [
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
  route({
    route: 'GET /pure-tone',
    access: 'subscriber',
    summary: 'The pure tones, by category',
    handle: async (call) =>
      (await readShelves(call, 'pureTone')).map(({ items, ...shelf }) => ({
        ...shelf,
        pure_tones: items,
      })),
  }),
  route({
    route: 'GET /other-sources',
    access: 'subscriber',
    summary: 'The other sources, by category',
    handle: async (call) =>
      (await readShelves(call, 'otherSource')).map(({ items, ...shelf }) => ({
        ...shelf,
        other_sources: items,
      })),
  }),
];
