import { useMemo } from 'react';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import {
  type PlanDocument,
  type Reader,
  readerOf,
  type Viewer,
  viewerOf,
} from '#domain/plans/viewer.ts';
import { useBuiltIn } from './use-documents.ts';
import { useToday } from './use-now.ts';
import { useWorkspace } from './use-workspace.ts';

/** The user, her date and her week. */
export function useReader(): Reader {
  const { userId } = useWorkspace().account;
  const { weekStart } = useBuiltIn(preferences).data;
  const today = useToday();
  return useMemo(() => readerOf(userId, { weekStart }, today), [userId, weekStart, today]);
}

/** It stays the same object through edits to the plan. */
export function useViewer(plan: PlanDocument): Viewer {
  const { doer, today, weekStart } = viewerOf(plan, useReader());
  return useMemo(() => ({ doer, today, weekStart }), [doer, today, weekStart]);
}
