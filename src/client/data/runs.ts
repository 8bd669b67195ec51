import { replaceEqualDeep } from '@tanstack/react-query';
import * as v from 'valibot';
import { Store } from '#client/state/store.ts';
import { usePicked } from '#client/state/use-store.ts';
import { currentRuns, type Runs, runs } from '#domain/affirmation/runs.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import { savedWordsIn } from './saved-words.ts';
import { useWorkspace } from './use-workspace.ts';
import type { Workspace } from './workspace.ts';

const KEY = 'runs';

interface OpenRuns {
  /** With the phrases that are gone, so that the Undo of a deletion brings its run back. */
  stored: Store<Runs>;
  current: Store<Runs>;
}

const opened = new WeakMap<Workspace, OpenRuns>();

function open(workspace: Workspace): OpenRuns {
  const known = opened.get(workspace);
  if (known) return known;
  const { keys, replica, closed } = workspace;
  const read = (): Runs => v.parse(runs, keys.read(KEY));
  const asNow = (all: Runs): Runs => currentRuns(all, savedWordsIn(replica.state.get().documents));
  const stored = new Store(asNow(read()));
  const current = new Store(stored.get());
  // A run whose phrase is gone ends for good at the next start: the trash must not restart it.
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

/** The Affirmation tools that run on this device. They outlive a restart, and all tabs share them. */
export function runsOf(workspace: Workspace): Store<Runs> {
  return open(workspace).current;
}

/** Undefined stops a run. */
export function changeRuns(workspace: Workspace, changes: Runs): void {
  const { stored } = open(workspace);
  stored.patch(changes);
  workspace.keys.write(KEY, stored.get());
}

/** `useRun('intention')` is the text and start of the intention that is being sent, if one is. */
export function useRun<Name extends keyof Runs>(name: Name): Runs[Name] {
  return usePicked(runsOf(useWorkspace()), (all) => all[name]);
}
