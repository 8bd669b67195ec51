import { etagOf, isFresh } from '../../http/conditional.ts';
import { type Route, route } from '../../http/route.ts';
import { readCatalogue } from './store.ts';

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
];
