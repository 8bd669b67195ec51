import type uPlot from 'uplot';
import { formatNumber } from '#client/i18n/format-number.ts';
import type { Locale } from '#domain/locale.ts';

export interface Series {
  label: string;
  /** Any CSS colour. */
  colour: string;
  dashed?: boolean;
  /** In a time chart: readings on single days, drawn as joined dots. */
  dotted?: boolean;
}

/** From zero to a little above the largest value. */
export const amountScale: uPlot.Scale = { range: (_, __, max) => [0, (max || 1) * 1.05] };

export function amountLabels(amounts: number[], locale: Locale): string[] {
  return amounts.map((amount) => formatNumber(amount, locale, 'compact'));
}

/** "Planned 12 · Completed 9" */
export function amountsText(
  series: Series[],
  amounts: (number | null | undefined)[],
  locale: Locale,
): string {
  return series
    .flatMap(({ label }, at) => {
      const amount = amounts[at];
      return typeof amount === 'number' ? `${label} ${formatNumber(amount, locale)}` : [];
    })
    .join(' · ');
}
