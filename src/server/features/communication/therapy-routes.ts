import { type CatalogueItem, itemsOf } from '#domain/catalogue/items.ts';
import type { Locale } from '#domain/locale.ts';
import { type Route, route } from '../../http/route.ts';
import { readCatalogue } from '../catalogue/store.ts';
import { itemView } from '../catalogue/views.ts';

/** A picture of the figure that the app draws, for other clients. */
const TAP_FIGURE = { type: 'image', url: '/media/catalogue/slides/tap-chart.webp' };

function videosOf(catalogue: CatalogueItem[], slug: string, locale: Locale) {
  return itemsOf(catalogue, 'tutorial')
    .filter(({ id }) => id === slug)
    .map(({ url, captionsUrl }) => ({
      type: 'video',
      url: url[locale],
      captionsUrl: captionsUrl[locale],
    }));
}

export const routes: Route[] = [
  route({
    route: 'GET /tft/tap',
    access: 'subscriber',
    summary: 'The tap chart: each point’s symbol and place, with a video and a picture',
    handle: async ({ db, locale }) => {
      const catalogue = await readCatalogue(db);
      return {
        article: itemsOf(catalogue, 'tapPoint').map(({ symbol, name, place }) => ({
          symbol,
          name: name[locale],
          place: place[locale],
        })),
        media: [...videosOf(catalogue, 'tapping', locale), TAP_FIGURE],
      };
    },
  }),
  route({
    route: 'GET /tft/9g',
    access: 'subscriber',
    summary: 'The steps of the nine-gamut, with a video',
    handle: async ({ db, locale }) => {
      const catalogue = await readCatalogue(db);
      return {
        article: itemsOf(catalogue, 'gamutStep').map(({ name }) => name[locale]),
        media: videosOf(catalogue, '9g', locale),
      };
    },
  }),
  route({
    route: 'GET /session/case',
    access: 'subscriber',
    summary: 'The cases that a session can be about, each with its tapping sequence',
    handle: async ({ db, locale }) =>
      itemsOf(await readCatalogue(db), 'therapyCase').map((item) => itemView(item, locale)),
  }),
];
