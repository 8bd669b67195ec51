import { createContext, use } from 'react';
import { useStore } from '#client/state/use-store.ts';
import type { Workspace } from './workspace.ts';

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

/** For screens behind the sign-in. */
export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error('useWorkspace was called outside the signed-in routes');
  return workspace;
}

/** False for a moment after a start on Today: see `Workspace.isWhole`. */
export function useIsWhole(): boolean {
  return useStore(useWorkspace().isWhole);
}
