import { useQuery } from '@tanstack/react-query';
import * as v from 'valibot';
import { useDraft } from '#client/data/use-draft.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Unreachable } from '#client/offline/http.ts';
import {
  type Exchange,
  MOST_EXCHANGES,
  toExchanges,
  toMessages,
} from '#domain/assistant/exchange.ts';
import { type ThreadMessage, threadMessage } from '#domain/assistant/protocol.ts';

const messages = v.array(threadMessage);
const queryKey = ['assistant'];

export interface Thread {
  /** Oldest first. */
  exchanges: Exchange[];
  loading: boolean;
  /** Shows an exchange that the server has stored. */
  add(exchange: Exchange): void;
  /** Keeps one that the server never saw, on this device. */
  addLocal(exchange: Omit<Exchange, 'createdAt'>): void;
  clear(): Promise<void>;
}

export function useThread(): Thread {
  const { api, account, queries } = useWorkspace();
  const path = `/assistant/thread/${account.userId}/messages`;
  const { data = [], isLoading } = useQuery({
    queryKey,
    queryFn: ({ signal }) => api.json(path, messages, { signal }),
  });
  const [local = [], setLocal] = useDraft('assistant-local', messages);
  const exchanges = [...toExchanges(data), ...toExchanges(local)].sort(
    (a, b) => a.createdAt - b.createdAt,
  );
  const withNew = (exchange: Exchange, old: ThreadMessage[] = []): ThreadMessage[] =>
    toMessages(
      [...toExchanges(old).filter(({ id }) => id !== exchange.id), exchange].slice(-MOST_EXCHANGES),
    );
  return {
    exchanges,
    loading: isLoading,
    add: (exchange) =>
      void queries.setQueryData<ThreadMessage[]>(queryKey, (old) => withNew(exchange, old)),
    // It is dated after the last exchange, whatever this device's clock says.
    addLocal: (exchange) =>
      setLocal(withNew({ ...exchange, createdAt: (exchanges.at(-1)?.createdAt ?? 0) + 1 }, local)),
    async clear() {
      setLocal(undefined);
      await api.json(path, v.unknown(), { method: 'DELETE' }).catch((error: unknown) => {
        // Offline, all is cleared if every answer was this device's own.
        if (data.length || !(error instanceof Unreachable)) throw error;
      });
      queries.setQueryData(queryKey, []);
    },
  };
}
