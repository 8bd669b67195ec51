import { useMemo } from 'react';
import type * as v from 'valibot';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { Send } from '#client/offline/http.ts';

type ShareCall = <S extends v.GenericSchema>(
  path: string,
  reply: S,
  options: Send,
) => Promise<v.InferOutput<S>>;

/** Makes a sharing call. Whatever its answer, the share lists are read again before it settles. */
export function useShareCall(): ShareCall {
  const { api, queries } = useWorkspace();
  return useMemo<ShareCall>(() => {
    const refresh = (): Promise<void> =>
      queries.invalidateQueries({
        predicate: ({ queryKey }) => ['shares', 'sharesFound'].includes(String(queryKey[0])),
      });
    return (path, reply, options) => api.json(path, reply, options).finally(refresh);
  }, [api, queries]);
}
