import type { ReplicaState } from '#client/offline/replica.ts';
import { stalls } from '#client/offline/stalls.ts';
import type { LoopState } from '#client/offline/sync-loop.ts';
import type { UploadsState } from '#client/offline/uploads.ts';
import { usePicked, useStore } from '#client/state/use-store.ts';
import { useWorkspace } from './use-workspace.ts';

export type SyncStatus = 'attention' | 'offline' | 'waiting' | 'syncing' | 'synced';

type SyncState = ReplicaState & LoopState & { uploads: UploadsState };

export function useSync(): SyncState & { status: SyncStatus } {
  const { replica, loop, uploads } = useWorkspace();
  const state = {
    ...useStore(replica.state),
    ...useStore(loop.state),
    uploads: useStore(uploads.state),
  };
  return { ...state, status: useStore(stalls) > 0 ? 'attention' : statusOf(state) };
}

function statusOf(state: SyncState): SyncStatus {
  const issues = state.issues.length + state.uploads.refused.length;
  if (issues || state.saveFailure || state.obstacle === 'storage') return 'attention';
  if (state.obstacle === 'offline') return 'offline';
  if (state.waiting.length || state.uploads.waiting.length) return 'waiting';
  return state.tried && !state.obstacle ? 'synced' : 'syncing';
}

export function useIsOffline(): boolean {
  return usePicked(useWorkspace().loop.state, (state) => state.obstacle === 'offline');
}
