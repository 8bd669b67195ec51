import { useNavigate, useSearch } from '@tanstack/react-router';
import { useCallback, useMemo, useState } from 'react';
import { type PlanFilter, readFilter } from '#domain/plans/filter.ts';
import type { Aspect, Plan } from '#domain/plans/plan.ts';
import { stickyFilterFor } from '#domain/plans/sticky-filter.ts';

interface FilteredPlan {
  filter: PlanFilter;
  setFilter: (filter: PlanFilter) => void;
  aspects: Aspect[];
}

/** The filter that the address holds, and what it leaves of the plan. */
export function usePlanFilter(plan: Plan): FilteredPlan {
  const query = useSearch({ strict: false });
  const filter = useMemo(() => readFilter(query), [query]);
  const navigate = useNavigate();
  const setFilter = useCallback(
    (search: PlanFilter) => void navigate({ to: '.', search, replace: true, resetScroll: false }),
    [navigate],
  );
  const [held, hold] = useState(() => ({ filter, sieve: stickyFilterFor(plan, filter) }));
  if (held.filter !== filter) hold({ filter, sieve: stickyFilterFor(plan, filter) });
  const aspects = useMemo(() => held.sieve(plan), [held, plan]);
  return { filter, setFilter, aspects };
}
