import { createSyncStoragePersister } from '@tanstack/query-sync-storage-persister';
import {
  type DefaultOptions,
  notifyManager,
  onlineManager,
  QueryCache,
  QueryClient,
} from '@tanstack/react-query';
import { persistQueryClient } from '@tanstack/react-query-persist-client';
import { isRefusal, Unreachable } from '#client/offline/http.ts';
import type { LocalKeys } from './local-keys.ts';

/** The account reads whose last copy shows offline, by the first part of their query key. */
const persisted: unknown[] = ['me', 'devices', 'shares', 'ratings', 'assistant', 'reminder'];

// By default a screen hears of `isPending` on a timer, which a second click or Enter can overtake.
notifyManager.setScheduler(queueMicrotask);

// The library assumes a start online, and would then miss the first reconnection.
onlineManager.setOnline(navigator.onLine);

const RETRY_MS = 10_000;

export const queryDefaults: DefaultOptions = {
  queries: {
    // "always", or a read would hang as paused whenever the browser believes it is offline.
    networkMode: 'always',
    refetchOnReconnect: true,
    // The browser says nothing when it is the server, or a plane's Wi-Fi, that comes back.
    refetchInterval: ({ state }) =>
      state.data === undefined && state.error instanceof Unreachable && RETRY_MS,
    retry: false,
    gcTime: Infinity,
    staleTime: 30_000,
  },
  mutations: { networkMode: 'always' },
};

export async function openQueryCache(
  keys: LocalKeys,
): Promise<{ queries: QueryClient; close(): void }> {
  // A refusal for want of a subscription asks for the profile again, which closes the portal.
  function onError(error: Error): void {
    if (!isRefusal(error, 403) || error.body.cause !== 'subscription') return;
    void queries.invalidateQueries({ queryKey: ['me'] });
  }
  const queries = new QueryClient({
    defaultOptions: queryDefaults,
    queryCache: new QueryCache({ onError }),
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
