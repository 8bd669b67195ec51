import { useCallback, useLayoutEffect, useState } from 'react';
import * as v from 'valibot';
import { readDraft, type UnsavedText, unsavedTexts, writeDraft } from './drafts.ts';
import { type LocalKeys, visitorKeys } from './local-keys.ts';
import { useWorkspace } from './use-workspace.ts';

type Draft<T> = [T | undefined, (state: T | undefined, unsaved?: UnsavedText) => void];

function stateOf<T>(
  keys: LocalKeys,
  name: string,
  schema: v.GenericSchema<unknown, T>,
): T | undefined {
  const stored = readDraft(keys, name);
  const parsed = stored && v.safeParse(schema, stored.state);
  return parsed?.success ? parsed.output : undefined;
}

/**
 * State that survives a reload or the system killing the app: the draft of any form. It is written
 * as it changes, and setting undefined removes it. Pass the words that it alone holds as `unsaved`:
 * the Sync screen lists them, and logout asks before it removes them. A stored draft that no longer
 * fits `schema` reads as none. Give the component a React key if `name` can change. Never keep a
 * password in one.
 */
export function useDraft<T>(name: string, schema: v.GenericSchema<unknown, T>): Draft<T> {
  return useDraftIn(useWorkspace().keys, name, schema);
}

/**
 * The draft of a form that makes something when it is sent. Every tab shows it as it changes, so
 * that a second tab cannot send what the first already has.
 */
export function useSharedDraft<T>(name: string, schema: v.GenericSchema<unknown, T>): Draft<T> {
  return useDraftIn(useWorkspace().keys, name, schema, true);
}

/** The draft of a form that comes before any sign-in. Signing in removes it. */
export function useVisitorDraft<T>(name: string, schema: v.GenericSchema<unknown, T>): Draft<T> {
  return useDraftIn(visitorKeys, name, schema);
}

function useDraftIn<T>(
  keys: LocalKeys,
  name: string,
  schema: v.GenericSchema<unknown, T>,
  followsTabs = false,
): Draft<T> {
  const [draft, setDraft] = useState(() => stateOf(keys, name, schema));
  useLayoutEffect(() => {
    if (!followsTabs) return undefined;
    const follow = ({ key }: StorageEvent): void => {
      if (key?.endsWith(`.${name}`)) setDraft(stateOf(keys, name, schema));
    };
    window.addEventListener('storage', follow);
    return () => window.removeEventListener('storage', follow);
  }, [keys, name, schema, followsTabs]);
  const update = useCallback(
    (state: T | undefined, unsaved?: UnsavedText) => {
      writeDraft(keys, name, state === undefined ? undefined : { state, unsaved });
      setDraft(state);
    },
    [keys, name],
  );
  return [draft, update];
}

/** The drafts that were stored when the component appeared, for a closed form that should reopen. */
export function useStoredDrafts<T>(names: string[], schema: v.GenericSchema<unknown, T>): T[] {
  const { keys } = useWorkspace();
  return useState(() => names.flatMap((name) => stateOf(keys, name, schema) ?? []))[0];
}

/** Every form's unsaved words, and the way to discard one form's. */
export function useUnsavedTexts(): [ReturnType<typeof unsavedTexts>, (name: string) => void] {
  const { keys } = useWorkspace();
  const [texts, setTexts] = useState(() => unsavedTexts(keys));
  useLayoutEffect(() => {
    const reread = (): void => setTexts(unsavedTexts(keys));
    // Read again after mounting: the previous screen saves its fields as it unmounts, which is
    // after the first read.
    reread();
    window.addEventListener('storage', reread);
    return () => window.removeEventListener('storage', reread);
  }, [keys]);
  function discard(name: string): void {
    writeDraft(keys, name, undefined);
    setTexts(unsavedTexts(keys));
  }
  return [texts, discard];
}
