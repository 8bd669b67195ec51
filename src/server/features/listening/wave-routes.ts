import * as v from 'valibot';
import { notFound } from '#domain/app-error.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import { waveShelves } from '#domain/catalogue/shown.ts';
import { type Route, route, type RouteContext } from '../../http/route.ts';
import { readCatalogue } from '../catalogue/store.ts';
import { itemView, type WaveContext, waveView } from '../catalogue/views.ts';
import { readSummaries } from './ratings/queries.ts';

type Call = Pick<RouteContext<string, 'subscriber', unknown>, 'db' | 'caller' | 'locale'>;

async function contextOf({ db, caller, locale }: Call): Promise<WaveContext> {
  const summaries = await readSummaries(db, caller.user.id, 'wave');
  return { catalogue: await readCatalogue(db), summaries, locale };
}

export const routes: Route[] = [
  route({
    route: 'GET /wave/allCategories',
    access: 'subscriber',
    summary: 'The waves, by category',
    handle: async (call) => {
      const context = await contextOf(call);
      return waveShelves(context.catalogue).map(({ category, items }) => ({
        ...itemView(category, call.locale),
        waves: items.map((wave) => waveView(wave, context)),
      }));
    },
  }),
  route({
    route: 'GET /wave/search',
    access: 'subscriber',
    summary: 'The waves whose name, in either language, holds the query',
    input: v.object({ query: v.optional(v.string(), '') }),
    handle: async (call) => {
      const context = await contextOf(call);
      return waveShelves(context.catalogue, call.input.query)
        .flatMap(({ items }) => items)
        .map((wave) => waveView(wave, context));
    },
  }),
  route({
    route: 'GET /wave/:id',
    access: 'subscriber',
    summary: 'One wave',
    handle: async (call) => {
      const context = await contextOf(call);
      const wave = itemsOf(context.catalogue, 'wave').find(({ id }) => id === call.params.id);
      if (!wave) throw notFound();
      return waveView(wave, context);
    },
  }),
];
