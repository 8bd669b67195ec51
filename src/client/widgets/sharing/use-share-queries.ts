import {
  keepPreviousData,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import * as v from 'valibot';
import { syncFirst } from '#client/data/sync-first.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { Workspace } from '#client/data/workspace.ts';
import {
  type CopyEntry,
  copyEntry,
  type GivenEntity,
  givenEntity,
  notifications,
  type SharedWith,
  sharedWith,
} from '#domain/sharing/share.ts';
import { type EntityName, termsOf } from '#domain/sharing/terms.ts';

/** How many recipients the dialog lists. A search finds the rest. */
const LISTED = 100;

export interface Entity {
  entityName: EntityName;
  entityId: string;
}

export function sharedWithPath({ entityName, entityId }: Entity): string {
  return `/shared/shared-with/${entityName}/${entityId}`;
}

export function sharedWithQuery(
  workspace: Workspace,
  entity: Entity,
  search: string,
): UseQueryOptions<SharedWith> {
  const query = new URLSearchParams({ search, limit: String(LISTED) });
  return {
    // Only the whole list is kept for use offline.
    queryKey: [search ? 'sharesFound' : 'shares', 'with', entity.entityId, search],
    queryFn: async () => {
      await syncFirst(workspace, entity.entityId);
      return workspace.api.json(`${sharedWithPath(entity)}?${query}`, sharedWith);
    },
    placeholderData: keepPreviousData,
    staleTime: 0,
  };
}

export function useSharedWith(entity: Entity, search: string): UseQueryResult<SharedWith> {
  return useQuery(sharedWithQuery(useWorkspace(), entity, search));
}

export function useGiven(): UseQueryResult<GivenEntity[]> {
  const { api } = useWorkspace();
  return useQuery({
    queryKey: ['shares', 'given'],
    queryFn: () => api.json('/shared/by-me', v.array(givenEntity)),
    staleTime: 0,
  });
}

export function useWaitingCopies(entityName: EntityName | undefined): CopyEntry[] {
  const { api } = useWorkspace();
  const { data } = useQuery({
    queryKey: ['shares', 'copies', entityName],
    queryFn: () => api.json(`/shared/copies?entityName=${entityName}`, v.array(copyEntry)),
    enabled: termsOf(entityName).copies === true,
    staleTime: 0,
  });
  return data ?? [];
}

export const unseenKey = ['shares', 'unseen'];

/** How many shares and copies of these kinds are new to the user, and when the server last said so. */
export function useUnseen(...entityNames: (EntityName | undefined)[]): {
  count: number;
  at: number;
} {
  const { api } = useWorkspace();
  const { data, dataUpdatedAt } = useQuery({
    queryKey: unseenKey,
    queryFn: () => api.json('/shared/notification/all', notifications),
  });
  const counts = entityNames.map((one) => data?.find(({ name }) => name === one)?.count ?? 0);
  return { count: counts.reduce((sum, count) => sum + count, 0), at: dataUpdatedAt };
}
