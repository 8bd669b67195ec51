import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useMemo } from 'react';
import { ChartCard } from '#client/ui/charts/chart-card.tsx';
import { useDaysTable } from '#client/ui/charts/days-table.ts';
import { TimeChart } from '#client/ui/charts/time-chart.tsx';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { paceDays } from '#domain/plans/charts/pace.ts';
import type { Action } from '#domain/plans/plan.ts';

export function PaceChart({
  action,
  today,
}: {
  action: Action;
  today: CalendarDate;
}): ReactElement {
  const { t } = useLingui();
  const days = useMemo(
    () =>
      paceDays(action, today).map(({ date, pace, total }) => ({ date, amounts: [pace, total] })),
    [action, today],
  );
  const series = useMemo(
    () => [
      { label: t`Even pace`, colour: 'var(--line-strong)', dashed: true },
      { label: t`So far`, colour: 'var(--brand)' },
    ],
    [t],
  );
  const title = t`Against the even pace`;
  return (
    <ChartCard title={title} table={useDaysTable(series, days)}>
      <TimeChart label={title} series={series} days={days} />
    </ChartCard>
  );
}
