import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement, useDeferredValue, useMemo } from 'react';
import { Hint } from '#client/ui/layout.tsx';
import { tallyOf } from '#domain/plans/charts/tally.ts';
import { isFiltering, type PlanFilter } from '#domain/plans/filter.ts';
import type { Plan } from '#domain/plans/plan.ts';
import type { Viewer } from '#domain/plans/viewer.ts';
import { BurnUpChart } from './burn-up-chart.tsx';
import { ExecutorChart } from './executor-chart.tsx';
import styles from './plan-charts.module.css';
import { StatusPie } from './status-pie.tsx';

interface ChartsProps {
  plan: Plan;
  filter: PlanFilter;
  viewer: Viewer;
}

const Charts = memo(function Charts({ plan, filter, viewer }: ChartsProps): ReactElement {
  const { t } = useLingui();
  const tally = useMemo(() => tallyOf(plan, filter, viewer), [plan, filter, viewer]);
  if (tally.statuses.size === 0) {
    return (
      <Hint>
        {isFiltering(filter)
          ? t`There is nothing to chart with this filter.`
          : t`Charts appear when the plan has actions.`}
      </Hint>
    );
  }
  return (
    <div role="group" aria-label={t`Charts`} tabIndex={0} className={styles.charts}>
      <StatusPie tally={tally} />
      <ExecutorChart tally={tally} />
      <BurnUpChart tally={tally} today={viewer.today} />
    </div>
  );
});

/** The charts follow a moment behind, so that an edit is painted before they are counted. */
export function PlanCharts({ plan, filter, viewer }: ChartsProps): ReactElement {
  return <Charts plan={useDeferredValue(plan)} filter={useDeferredValue(filter)} viewer={viewer} />;
}
