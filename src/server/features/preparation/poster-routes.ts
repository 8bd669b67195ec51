import * as v from 'valibot';
import { notFound } from '#domain/app-error.ts';
import { optionalText, pageNumber, trimmedText } from '#domain/fields.ts';
import { searchGallery } from '#domain/preparation/posters/gallery.ts';
import type { ImageSearch } from '#domain/preparation/posters/stock-photo.ts';
import { stockImages } from '../../adapters/stock-images.ts';
import { spendTry } from '../../http/rate-limit.ts';
import { type Route, route } from '../../http/route.ts';

/** Everyone shares the operator's hourly allowance at Unsplash. */
const stockCalls = { name: 'stock images', minutes: 60, perAccount: 100, perAddress: 500 };

export const routes: Route[] = [
  route({
    route: 'GET /images/search',
    access: 'subscriber',
    summary: 'Search Unsplash for covers, or the built-in gallery where no key is set',
    input: v.object({
      query: v.optional(v.pipe(trimmedText, v.maxCodePoints(200)), ''),
      page: pageNumber,
    }),
    handle: async (context): Promise<ImageSearch> => {
      const { caller, input, locale } = context;
      const stock = stockImages(context);
      if (stock && input.query) {
        await spendTry(context, stockCalls, caller.user.id);
        return stock.search(input.query, input.page);
      }
      const results = (input.page === 1 ? searchGallery(input.query) : []).map(({ url, name }) => {
        return { id: url, url, thumbnailUrl: url, description: name[locale], ixid: null };
      });
      return { source: 'gallery', results, totalPages: 1 };
    },
  }),
  route({
    route: 'POST /images/:id/download',
    access: 'subscriber',
    summary: 'Tell Unsplash that one of its photos was chosen',
    input: v.object({ ixid: v.optional(optionalText()) }),
    handle: async (context) => {
      const { caller, params, input } = context;
      const stock = stockImages(context);
      if (!stock || !/^[\w-]{1,64}$/.test(params.id)) throw notFound();
      await spendTry(context, stockCalls, caller.user.id);
      await stock.countDownload(params.id, input.ixid);
      return { success: true };
    },
  }),
];
