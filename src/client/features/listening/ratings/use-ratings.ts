import { useQueries, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import * as v from 'valibot';
import { writeDraft } from '#client/data/drafts.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { isRefusal } from '#client/offline/http.ts';
import {
  type RatedItem,
  type Rating,
  rating,
  RATINGS_PER_PAGE,
  type RatingSummary,
  ratingSummary,
  summaryOf,
} from '#domain/listening/ratings/rating.ts';

const pathOf = ({ entityName, entityId }: RatedItem): string =>
  `${entityName}/${encodeURIComponent(entityId)}`;

export const draftNameOf = ({ entityName, entityId }: RatedItem): string =>
  `rating.${entityName}.${entityId}`;

/** Undefined until it has reached this device once. One call serves every item of a kind. */
export function useRatingSummary({ entityName, entityId }: RatedItem): RatingSummary | undefined {
  const { api } = useWorkspace();
  const { data } = useQuery({
    queryKey: ['ratings', entityName],
    queryFn: () => api.json(`/rating/summary/${entityName}`, v.array(ratingSummary)),
  });
  return data && summaryOf(data, entityId);
}

interface Reviews {
  /** Undefined until the first page has reached this device once. */
  ratings: Rating[] | undefined;
  loading: boolean;
  error: unknown;
  hasMore: boolean;
  /** Fetches the page that failed, or else the next. */
  loadMore(): void;
}

export function useReviews(item: RatedItem): Reviews {
  const { api, queries } = useWorkspace();
  const total = useRatingSummary(item)?.totalCount ?? 0;
  const [count, setCount] = useState(1);
  /** The totals stand above the reviews, so the two are always read together. */
  async function readPage(page: number): Promise<Rating[]> {
    const [reviews] = await Promise.all([
      api.json(`/rating/allRating/${pathOf(item)}?page=${page}`, v.array(rating)),
      queries.refetchQueries(
        { queryKey: ['ratings', item.entityName], exact: true },
        { cancelRefetch: false },
      ),
    ]);
    return reviews;
  }
  const pages = useQueries({
    queries: Array.from({ length: count }, (_, at) => ({
      // Only the first page is kept for reading offline, since the space for that is small.
      queryKey: [at ? 'later-ratings' : 'ratings', item.entityName, item.entityId, at],
      queryFn: () => readPage(at + 1),
      // A list of cards may have read newer totals since.
      staleTime: 0,
    })),
  });
  // A rating that arrives meanwhile pushes another on to a second page.
  const byId = new Map(pages.flatMap(({ data = [] }) => data).map((one) => [one.id, one]));
  const missing = pages.find(({ data }) => !data);
  return {
    ratings: pages[0]?.data && [...byId.values()],
    loading: missing?.isFetching ?? false,
    error: missing?.error,
    hasMore: missing !== undefined || total > count * RATINGS_PER_PAGE,
    loadMore: () => (missing ? void missing.refetch() : setCount(count + 1)),
  };
}

interface RatingWrites {
  save(opinion: { rating: number; description: string }): Promise<void>;
  /** Deletes this rating, or without an id her own, with any draft of a change to it. */
  remove(id?: string): Promise<void>;
}

export function useRatingWrites(item: RatedItem): RatingWrites {
  const { api, queries, keys } = useWorkspace();
  const exists = Boolean(useRatingSummary(item)?.mine);
  const own = `/rating/myRating/${pathOf(item)}`;
  const refresh = (): Promise<void> =>
    queries.invalidateQueries({
      predicate: ({ queryKey }) => queryKey[0] === 'ratings' || queryKey[0] === 'later-ratings',
    });
  return {
    async save(opinion) {
      const create = () => api.json('/rating', rating, { json: { ...opinion, ...item } });
      const update = () => api.json(own, rating, { method: 'PUT', json: opinion });
      // Another device may have rated it, or an Admin deleted the rating, since the last read.
      await (exists ? update() : create()).catch((error: unknown) => {
        if (!isRefusal(error, exists ? 404 : 409)) throw error;
        return exists ? create() : update();
      });
      await refresh();
    },
    async remove(id) {
      const done = v.object({ success: v.literal(true) });
      await api.json(id ? `/rating/${id}` : own, done, { method: 'DELETE' });
      if (!id) writeDraft(keys, draftNameOf(item), undefined);
      await refresh();
    },
  };
}
