import { useLingui } from '@lingui/react/macro';
import { formatDate } from '#client/i18n/format-date.ts';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { ChartTable } from './chart-card.tsx';
import type { Series } from './series.ts';
import type { Day } from './time-chart.tsx';

/** A time chart's figures. */
export function useDaysTable(series: Series[], days: Day[]): ChartTable {
  const { t } = useLingui();
  const locale = useLocale();
  const written = (amount: number | null): string =>
    amount === null ? '' : formatNumber(amount, locale);
  return {
    headings: [t`Date`, ...series.map(({ label }) => label)],
    rows: () =>
      days.map(({ date, amounts }) => [formatDate(date, locale), ...amounts.map(written)]),
  };
}
