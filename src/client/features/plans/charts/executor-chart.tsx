import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useMemo } from 'react';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { BarChart } from '#client/ui/charts/bar-chart.tsx';
import { ChartCard } from '#client/ui/charts/chart-card.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { executorPoints, sumOf } from '#domain/plans/charts/executor-points.ts';
import type { Tally } from '#domain/plans/charts/tally.ts';
import styles from './plan-charts.module.css';

const MOST_BARS = 6;

export function ExecutorChart({ tally }: { tally: Tally }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const title = t`Points per executor`;
  const executors = useMemo(
    () => executorPoints(tally).map((sums) => ({ ...sums, name: sums.executor ?? t`No executor` })),
    [tally, t],
  );
  const bars = useMemo(() => {
    const others = { name: t`Others`, ...sumOf(executors.slice(MOST_BARS - 1)) };
    const shown =
      executors.length > MOST_BARS ? [...executors.slice(0, MOST_BARS - 1), others] : executors;
    return shown.map(({ name, points, done }) => ({ name, amounts: [points, done] }));
  }, [executors, t]);
  const series = useMemo(
    () => [
      { label: t`All points`, colour: 'var(--all-points)' },
      { label: t`Completed points`, colour: 'var(--brand)' },
    ],
    [t],
  );
  if (bars.length === 0) {
    return (
      <ChartCard title={title}>
        <Hint
          className={styles.empty}
        >{t`Give actions a weight to see each executor’s points.`}</Hint>
      </ChartCard>
    );
  }
  const label = bars
    .map(({ name, amounts }) => {
      const [points = '', done = ''] = amounts.map((amount) => formatNumber(amount, locale));
      return t`${name}: ${done} of ${points} completed.`;
    })
    .join(' ');
  const table = {
    headings: [t`Executor`, ...series.map(({ label }) => label)],
    rows: () =>
      executors.map(({ name, points, done }) => [
        name,
        formatNumber(points, locale),
        formatNumber(done, locale),
      ]),
  };
  return (
    <ChartCard title={title} table={table}>
      <BarChart label={label} series={series} bars={bars} />
    </ChartCard>
  );
}
