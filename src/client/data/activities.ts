import { Store } from '#client/state/store.ts';
import { useStore } from '#client/state/use-store.ts';
import { useWorkspace } from './use-workspace.ts';
import type { Workspace } from './workspace.ts';

/**
 * The header's indicators: BA the gates; Fr waves, solfeggio, chakras and playlists; Su subliminal;
 * is an intention; SM pure tones and other sources; PE clear and protect.
 */
// eslint-disable-next-line lingui/no-unlocalized-strings -- the same marks in both languages
export const indicators = ['BA', 'Fr', 'Su', 'is', 'SM', 'PE'] as const;
export type Indicator = (typeof indicators)[number];

export interface Activity {
  indicator: Indicator;
  /** The screen that shows it, with its query if it has one. */
  href: string;
}

type Activities = ReadonlyMap<string, Activity>;

const stores = new WeakMap<Workspace, Store<Activities>>();

function storeOf(workspace: Workspace): Store<Activities> {
  const store = stores.get(workspace) ?? new Store<Activities>(new Map());
  stores.set(workspace, store);
  return store;
}

/** Says what `source`, such as the player, is running now. Undefined means nothing. */
export function reportActivity(
  workspace: Workspace,
  source: string,
  activity: Activity | undefined,
): void {
  const store = storeOf(workspace);
  const old = store.get().get(source);
  if (old?.indicator === activity?.indicator && old?.href === activity?.href) return;
  const next = new Map(store.get());
  if (activity) next.set(source, activity);
  else next.delete(source);
  store.set(next);
}

export function useActivities(): Activity[] {
  return [...useStore(storeOf(useWorkspace())).values()];
}
