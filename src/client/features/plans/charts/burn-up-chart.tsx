import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useMemo } from 'react';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { ChartCard } from '#client/ui/charts/chart-card.tsx';
import { useDaysTable } from '#client/ui/charts/days-table.ts';
import { TimeChart } from '#client/ui/charts/time-chart.tsx';
import { Hint } from '#client/ui/layout.tsx';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { burnUp } from '#domain/plans/charts/burn-up.ts';
import type { Tally } from '#domain/plans/charts/tally.ts';
import styles from './plan-charts.module.css';

export function BurnUpChart({ tally, today }: { tally: Tally; today: CalendarDate }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const title = t`Planned against completed`;
  const days = useMemo(
    () =>
      burnUp(tally, today).map(({ date, planned, completed }) => ({
        date,
        amounts: [planned, completed],
      })),
    [tally, today],
  );
  const series = useMemo(
    () => [
      { label: t`Planned points`, colour: 'var(--line-strong)', dashed: true },
      { label: t`Completed points`, colour: 'var(--brand)' },
    ],
    [t],
  );
  const table = useDaysTable(series, days);
  if (days.length === 0) {
    return (
      <ChartCard title={title}>
        <Hint className={styles.empty}>
          {t`Give actions an end date to see progress over time.`}
        </Hint>
      </ChartCard>
    );
  }
  const amounts = days.find(({ date }) => date === today)?.amounts ?? [];
  const [planned = '', completed = ''] = amounts.map((amount) => formatNumber(amount ?? 0, locale));
  return (
    <ChartCard title={title} table={table}>
      <TimeChart
        label={t`Points up to today: ${planned} planned, ${completed} completed.`}
        series={series}
        days={days}
      />
    </ChartCard>
  );
}
