import type { ReplicaState } from '#client/offline/replica.ts';
import type { LoopState } from '#client/offline/sync-loop.ts';
import { usePicked, useStore } from '#client/state/use-store.ts';
import { useWorkspace } from './use-workspace.ts';

export type SyncStatus = 'attention' | 'saving' | 'offline' | 'waiting' | 'syncing' | 'synced';

export function useSync(): ReplicaState & LoopState & { status: SyncStatus } {
  const { replica, loop } = useWorkspace();
  const state = { ...useStore(replica.state), ...useStore(loop.state) };
  return { ...state, status: statusOf(state) };
}

function statusOf(state: ReplicaState & LoopState): SyncStatus {
  if (state.issues.length || state.saveFailure || state.obstacle === 'storage') return 'attention';
  if (state.unsaved) return 'saving';
  if (state.obstacle === 'offline') return 'offline';
  if (state.waiting.length) return 'waiting';
  return state.tried && !state.obstacle ? 'synced' : 'syncing';
}

export function useIsOffline(): boolean {
  return usePicked(useWorkspace().loop.state, (state) => state.obstacle === 'offline');
}
