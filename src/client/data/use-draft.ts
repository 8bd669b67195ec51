import { useCallback, useState } from 'react';
import * as v from 'valibot';
import type { LocalKeys } from './local-keys.ts';
import { useWorkspace } from './use-workspace.ts';

const PREFIX = 'draft.';

function readDraft<T>(
  keys: LocalKeys,
  name: string,
  schema: v.GenericSchema<unknown, T>,
): T | undefined {
  const stored = keys.read(PREFIX + name);
  const parsed = stored === undefined ? undefined : v.safeParse(schema, stored);
  return parsed?.success ? parsed.output : undefined;
}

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
  const [draft, setDraft] = useState(() => readDraft(keys, name, schema));
  const update = useCallback(
    (next: T | undefined) => {
      keys.write(PREFIX + name, next);
      setDraft(next);
    },
    [keys, name],
  );
  return [draft, update];
}

/** The drafts that were stored when the component appeared, for a closed form that should reopen. */
export function useStoredDrafts<T>(names: string[], schema: v.GenericSchema<unknown, T>): T[] {
  const { keys } = useWorkspace();
  return useState(() => names.flatMap((name) => readDraft(keys, name, schema) ?? []))[0];
}
