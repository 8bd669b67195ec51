import { learningList, trainingShelves } from '#domain/catalogue/learning/shelves.ts';
import { type Route, route } from '../../http/route.ts';
import { readCatalogue } from './store.ts';
import { itemView } from './views.ts';

export const routes: Route[] = [
  route({
    route: 'GET /training/allCategories',
    access: 'subscriber',
    summary: 'The training videos, by category',
    handle: async ({ db, locale }) =>
      trainingShelves(await readCatalogue(db), locale).map(({ category, items }) => ({
        ...itemView(category, locale),
        trainings: items.map(({ item, recording: { url, captionsUrl } }) => ({
          id: item.id,
          title: item.name[locale],
          text: item.description[locale],
          html: item.html[locale],
          lecturerName: item.lecturerName[locale],
          imageUrl: item.imageUrl,
          url,
          captionsUrl,
        })),
      })),
  }),
  route({
    route: 'GET /learning',
    access: 'subscriber',
    summary: 'The learning list, newest first',
    handle: async ({ db, locale }) =>
      learningList(await readCatalogue(db), locale).map(({ item, recording }) => ({
        id: item.id,
        title: item.name[locale],
        description: item.description[locale],
        speciality: item.speciality[locale],
        createdAt: item.createdAt,
        ...recording,
      })),
  }),
];
