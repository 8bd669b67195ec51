import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '#domain/app-error.ts';
import {
  type FoundImage,
  type ImageSearch,
  withCredit,
} from '#domain/preparation/posters/stock-photo.ts';
import type { Services } from '../services.ts';

const PER_PAGE = 30;
const TIMEOUT_MS = 10_000;
/** Enough for A4 at 300 dpi. Unsplash's image server takes these beside its own parameters. */
const COVER_SIZE = { w: '3508', fit: 'max', fm: 'jpg', q: '80' };

const address = v.pipe(v.string(), v.url());
const photo = v.object({
  id: v.string(),
  alt_description: v.nullish(v.string(), ''),
  urls: v.object({ raw: address, small: address }),
  links: v.object({ download_location: address }),
  user: v.object({ name: v.string(), username: v.string() }),
});
const searchReply = v.object({ total_pages: v.number(), results: v.array(photo) });

export interface StockImages {
  search(query: string, page: number): Promise<ImageSearch>;
  /** Tells Unsplash that a photo was chosen, as its guidelines require. */
  countDownload(id: string, ixid: string | null | undefined): Promise<void>;
}

function imageOf({ id, urls, links, user, ...rest }: v.InferOutput<typeof photo>): FoundImage {
  const url = new URL(urls.raw);
  for (const [name, value] of Object.entries(COVER_SIZE)) url.searchParams.set(name, value);
  return {
    id,
    url: withCredit(url.href, user),
    thumbnailUrl: urls.small,
    description: rest.alt_description,
    ixid: new URL(links.download_location).searchParams.get('ixid'),
  };
}

/** Undefined without a key. It calls only the configured host, and never an address from a caller. */
export function stockImages({ config, log }: Services): StockImages | undefined {
  const { UNSPLASH_ACCESS_KEY: key, UNSPLASH_API_URL: base } = config;
  if (!key) return undefined;

  async function get<T>(
    path: string,
    query: Record<string, string>,
    schema: v.GenericSchema<unknown, T>,
  ): Promise<T> {
    try {
      const response = await fetch(
        `${base.replace(/\/$/, '')}${path}?${new URLSearchParams(query)}`,
        {
          headers: { authorization: `Client-ID ${key}`, 'accept-version': 'v1' },
          redirect: 'error',
          signal: AbortSignal.timeout(TIMEOUT_MS),
        },
      );
      const text = await response.text();
      if (!response.ok) throw new Error(`Unsplash answered ${response.status}`);
      return v.parse(schema, JSON.parse(text));
    } catch (err) {
      log.warn({ err }, 'Unsplash call failed');
      const text = msg`Photo search is not answering. Try again later, or choose a built-in picture.`;
      throw new AppError(502, 'imageSearchFailed', text);
    }
  }

  return {
    async search(query, page) {
      const paging = { page: String(page), per_page: String(PER_PAGE) };
      const filters = { orientation: 'landscape', content_filter: 'high' };
      const reply = await get('/search/photos', { query, ...paging, ...filters }, searchReply);
      return {
        source: 'unsplash',
        results: reply.results.map(imageOf),
        totalPages: reply.total_pages,
      };
    },
    async countDownload(id, ixid) {
      await get(`/photos/${encodeURIComponent(id)}/download`, ixid ? { ixid } : {}, v.unknown());
    },
  };
}
