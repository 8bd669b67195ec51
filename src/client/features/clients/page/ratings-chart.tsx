import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useMemo } from 'react';
import { ChartCard } from '#client/ui/charts/chart-card.tsx';
import { useDaysTable } from '#client/ui/charts/days-table.ts';
import { TimeChart } from '#client/ui/charts/time-chart.tsx';
import type { RosterEntry } from '#domain/clients/roster.ts';
import { MOST_RATING } from '#domain/communication/therapy/session.ts';

export function RatingsChart({ sessions }: Pick<RosterEntry, 'sessions'>): ReactElement {
  const { t } = useLingui();
  const days = useMemo(
    () =>
      sessions.map(({ data }) => ({
        date: data.date,
        amounts: [data.firstRating, data.lastRating],
      })),
    [sessions],
  );
  const series = useMemo(
    () => [
      { label: t`First rating`, colour: 'var(--line-strong)', dashed: true, dotted: true },
      { label: t`Last rating`, colour: 'var(--brand)', dotted: true },
    ],
    [t],
  );
  const title = t`Ratings over time`;
  return (
    <ChartCard title={title} table={useDaysTable(series, days)}>
      <TimeChart label={title} series={series} days={days} most={MOST_RATING} />
    </ChartCard>
  );
}
