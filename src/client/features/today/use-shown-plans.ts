import { useMemo } from 'react';
import { type ShownAs, useDocuments, useBuiltIn } from '#client/data/use-documents.ts';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import type { Plan } from '#domain/plans/plan.ts';
import { shownPlans } from '#domain/today/agenda.ts';

export type ShownPlan = ShownAs<Plan>;

/** The plans that she has neither hidden nor archived, the inbox first. */
export function useShownPlans(): ShownPlan[] {
  const all = useDocuments(plans);
  const { hiddenPlans } = useBuiltIn(preferences).data;
  return useMemo(
    () =>
      shownPlans(all, { hiddenPlans }).sort((a, b) => Number(isBuiltIn(b)) - Number(isBuiltIn(a))),
    [all, hiddenPlans],
  );
}
