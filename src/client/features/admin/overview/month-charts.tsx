import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useMemo } from 'react';
import { formatMonth } from '#client/i18n/format-date.ts';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { ChartCard } from '#client/ui/charts/chart-card.tsx';
import { MonthChart } from '#client/ui/charts/month-chart.tsx';
import type { MonthFigures, Revenue } from '#domain/admin/overview.ts';
import { formatPrice } from '#domain/billing/money.ts';

export function SubscribersChart({ months }: { months: MonthFigures[] }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const hasTrials = months.some(({ trials }) => trials > 0);
  const series = useMemo(
    () => [
      { label: t({ message: 'New', context: 'subscribers' }), colour: 'var(--good)' },
      { label: t`Renewed`, colour: 'var(--accent)' },
      { label: t`Lapsed`, colour: 'var(--bad)' },
      ...(hasTrials ? [{ label: t`Trials`, colour: 'var(--line-strong)' }] : []),
    ],
    [t, hasTrials],
  );
  const bars = useMemo(
    () =>
      months.map((each) => ({
        month: each.month,
        amounts: [each.new, each.renewed, each.lapsed, each.trials].slice(0, series.length),
      })),
    [months, series],
  );
  const title = t`Subscribers by month`;
  const table = {
    headings: [t`Month`, ...series.map(({ label }) => label)],
    rows: () =>
      bars
        .toReversed()
        .map(({ month, amounts }) => [
          formatMonth(`${month}-01`, locale),
          ...amounts.map((amount) => formatNumber(amount, locale)),
        ]),
  };
  return (
    <ChartCard title={title} table={table}>
      <MonthChart label={title} series={series} months={bars} />
    </ChartCard>
  );
}

function revenueIn({ revenue }: MonthFigures, currency: string): Revenue {
  const found = revenue.find((each) => each.currency === currency);
  return found ?? { currency, paid: 0, refunded: 0, net: 0 };
}

export function RevenueChart({
  months,
  currency,
}: {
  months: MonthFigures[];
  currency: string;
}): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const series = useMemo(() => [{ label: t`After refunds`, colour: 'var(--brand)' }], [t]);
  const bars = useMemo(
    () => months.map((each) => ({ month: each.month, amounts: [revenueIn(each, currency).net] })),
    [months, currency],
  );
  const title = t`Revenue in ${currency}`;
  const table = {
    headings: [t`Month`, t`Payments`, t`Refunds`, t`After refunds`],
    rows: () =>
      months.toReversed().map((each) => {
        const { paid, refunded, net } = revenueIn(each, currency);
        const prices = [paid, refunded, net].map((price) =>
          formatPrice({ price, currency }, locale),
        );
        return [formatMonth(`${each.month}-01`, locale), ...prices];
      }),
  };
  return (
    <ChartCard title={title} table={table}>
      <MonthChart label={title} series={series} months={bars} />
    </ChartCard>
  );
}
