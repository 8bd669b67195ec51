import { useCallback, useState } from 'react';
import * as v from 'valibot';
import { useWorkspace } from './use-workspace.ts';

/**
 * State that survives a reload or the system killing the app: the draft of any form. It is written
 * as it changes, and setting undefined removes it. A stored draft that no longer fits `schema` reads
 * as none. Give the component a React key if `name` can change. Never keep a password in one.
 */
export function useDraft<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
): [T | undefined, (draft: T | undefined) => void] {
  const { keys } = useWorkspace();
  const key = `draft.${name}`;
  const [draft, setDraft] = useState(() => {
    const stored = v.safeParse(schema, keys.read(key));
    return stored.success ? stored.output : undefined;
  });
  const update = useCallback(
    (next: T | undefined) => {
      keys.write(key, next);
      setDraft(next);
    },
    [keys, key],
  );
  return [draft, update];
}

/** Whether a draft is stored under this name, for a closed form that should open on it. */
export function useHasDraft(start: string): boolean {
  const { keys } = useWorkspace();
  return useState(() => keys.names(`draft.${start}`).length > 0)[0];
}
