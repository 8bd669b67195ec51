import { replaceEqualDeep } from '@tanstack/react-query';
import * as v from 'valibot';
import { Store } from '#client/state/store.ts';
import { usePicked } from '#client/state/use-store.ts';
import { currentTools, type ActiveTools, activeTools } from '#domain/affirmation/active-tools.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import { savedWordsIn } from './saved-words.ts';
import { useWorkspace } from './use-workspace.ts';
import type { Workspace } from './workspace.ts';

const KEY = 'runs';

interface OpenTools {
  /** Includes deleted phrases, so that undoing a deletion starts the tool again. */
  stored: Store<ActiveTools>;
  current: Store<ActiveTools>;
}

const opened = new WeakMap<Workspace, OpenTools>();

function open(workspace: Workspace): OpenTools {
  const known = opened.get(workspace);
  if (known) return known;
  const { keys, replica, closed } = workspace;
  const read = (): ActiveTools => v.parse(activeTools, keys.read(KEY));
  const asNow = (all: ActiveTools): ActiveTools =>
    currentTools(all, savedWordsIn(replica.state.get().documents));
  const stored = new Store(asNow(read()));
  const current = new Store(stored.get());
  // A tool whose phrase is deleted stops for good at the next app start, so that a later restore
  // from the trash does not restart it.
  if (!sameValue(read(), stored.get())) keys.write(KEY, stored.get());
  const refresh = (): void => current.set(replaceEqualDeep(current.get(), asNow(stored.get())));
  stored.subscribe(refresh);
  replica.state.subscribe(refresh);
  const follow = ({ key }: StorageEvent): void => {
    if (key?.endsWith(`.${KEY}`)) stored.set(read());
  };
  addEventListener('storage', follow, { signal: closed });
  opened.set(workspace, { stored, current });
  return { stored, current };
}

/** This device's active Affirmation tools. They outlive a restart, and all tabs share them. */
export function activeToolsOf(workspace: Workspace): Store<ActiveTools> {
  return open(workspace).current;
}

/** Undefined stops a run. */
export function changeActiveTools(workspace: Workspace, changes: ActiveTools): void {
  const { stored } = open(workspace);
  stored.patch(changes);
  workspace.keys.write(KEY, stored.get());
}

/** For example, `useActiveTool('intention')` is the intention that is being sent, if any. */
export function useActiveTool<Name extends keyof ActiveTools>(name: Name): ActiveTools[Name] {
  return usePicked(activeToolsOf(useWorkspace()), (all) => all[name]);
}
