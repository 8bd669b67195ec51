import { createSyncStoragePersister } from '@tanstack/query-sync-storage-persister';
import { QueryClient } from '@tanstack/react-query';
import { persistQueryClient } from '@tanstack/react-query-persist-client';
import type { LocalKeys } from './local-keys.ts';

/** The account reads whose last copy shows offline, by the first part of their query key. */
const persisted: unknown[] = ['me', 'shares', 'ratings'];

export async function openQueryCache(
  keys: LocalKeys,
): Promise<{ queries: QueryClient; close(): void }> {
  const queries = new QueryClient({
    defaultOptions: {
      // "always", or a read would hang as paused whenever the browser believes it is offline.
      queries: { networkMode: 'always', retry: false, gcTime: Infinity, staleTime: 30_000 },
      mutations: { networkMode: 'always' },
    },
  });
  let open = true;
  const [stop, restored] = persistQueryClient({
    queryClient: queries,
    maxAge: Infinity,
    persister: createSyncStoragePersister({
      key: 'queries',
      throttleTime: 100,
      storage: {
        getItem: (name) => {
          const text = keys.read(name);
          return typeof text === 'string' ? text : null;
        },
        // Writes are throttled, and one that lands after closing would save an emptied cache.
        setItem: (name, text) => (open ? keys.write(name, text) : undefined),
        removeItem: (name) => keys.write(name, undefined),
      },
    }),
    dehydrateOptions: {
      // By data and not by status, since a read that failed offline still holds the last copy.
      shouldDehydrateQuery: ({ queryKey, state }) =>
        persisted.includes(queryKey[0]) && state.data !== undefined,
    },
  });
  await restored.catch(() => undefined);
  return {
    queries,
    close() {
      open = false;
      stop();
      queries.clear();
    },
  };
}
