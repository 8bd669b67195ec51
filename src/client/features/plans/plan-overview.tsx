import { Trans, useLingui } from '@lingui/react/macro';
import { ChartPie, ChevronsDownUp, ChevronsUpDown, Funnel } from 'lucide-react';
import { lazy, memo, type ReactElement, Suspense, useState } from 'react';
import * as v from 'valibot';
import { useDraft } from '#client/data/use-draft.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { isFiltering, type PlanFilter } from '#domain/plans/filter.ts';
import { goalsOf, type Plan } from '#domain/plans/plan.ts';
import { FilterBar } from './filter/filter-bar.tsx';
import { useOutlineView } from './outline-view.ts';
import styles from './plan-toolbar.module.css';

const PlanCharts = lazy(async () => ({
  default: (await import('./charts/plan-charts.tsx')).PlanCharts,
}));

const isOpen = v.boolean();

interface OverviewProps {
  plan: Plan;
  filter: PlanFilter;
  onFilter: (filter: PlanFilter) => void;
}

/** The ways to look at a plan: its charts, its filter, and folding it to its goals. */
export const PlanOverview = memo(function PlanOverview({
  plan,
  filter,
  onFilter,
}: OverviewProps): ReactElement {
  const { t } = useLingui();
  const { wide, folded, setFolded } = useOutlineView();
  // On a phone they would fill the first screen, so they start closed.
  const [charts = wide, setCharts] = useDraft('plan-charts', isOpen);
  const [filters, setFilters] = useState(wide || isFiltering(filter));
  const goals = goalsOf(plan);
  const hasActions = goals.some((goal) => goal.actions.length);
  return (
    <Stack>
      <div className={styles.views}>
        <Button
          variant="quiet"
          icon={ChartPie}
          aria-expanded={charts}
          onClick={() => setCharts(!charts)}
        >
          <Trans>Charts</Trans>
        </Button>
        <Button
          variant="quiet"
          icon={Funnel}
          aria-expanded={filters}
          onClick={() => setFilters(!filters)}
        >
          <Trans>Filter</Trans>
        </Button>
        <IconButton
          icon={folded.size ? ChevronsUpDown : ChevronsDownUp}
          label={folded.size ? t`Expand everything` : t`Collapse every goal`}
          onClick={() => setFolded(folded.size ? [] : goals.map(({ id }) => id))}
        />
      </div>
      {charts && hasActions && (
        <Suspense
          fallback={
            <div className={styles.chartsSpace}>
              <Spinner />
            </div>
          }
        >
          <PlanCharts plan={plan} filter={filter} />
        </Suspense>
      )}
      {filters && <FilterBar filter={filter} onChange={onFilter} />}
    </Stack>
  );
});
