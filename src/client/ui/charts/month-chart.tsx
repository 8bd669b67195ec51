import { type ReactElement, useCallback, useMemo } from 'react';
import uPlot from 'uplot';
import { formatMonth, formatShortMonth } from '#client/i18n/format-date.ts';
import { isolated } from '#client/i18n/isolated.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Legend } from './legend.tsx';
import type { Look } from './plot-surface.ts';
import { Plot, type PlotOptions } from './plot.tsx';
import { amountLabels, amountsText, type Series } from './series.ts';

export interface MonthBars {
  /** `yyyy-MM` */
  month: string;
  /** One for each series. */
  amounts: number[];
}

/** The part of a month's width that its bars take together. */
const FILLED = 0.76;
const WHOLE_STEPS = Array.from({ length: 14 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

/** Bars that stand side by side for each month, and may go below zero. Memoise `series` and `months`. */
export function MonthChart({
  label,
  series,
  months,
}: {
  label: string;
  series: Series[];
  months: MonthBars[];
}): ReactElement {
  const locale = useLocale();
  const options = useCallback(
    (look: Look): PlotOptions => {
      const names = months.map(({ month }) => formatShortMonth(`${month}-01`, locale));
      const width = FILLED / series.length;
      return {
        padding: [8, 8, 0, 0],
        cursor: { x: false, points: { show: false } },
        scales: {
          x: { time: false, range: [-0.5, months.length - 0.5] },
          y: { range: (_, min, max) => [Math.min(min, 0) * 1.05, Math.max(max, 1) * 1.05] },
        },
        axes: [
          {
            ...look.axis,
            size: 22,
            space: Math.max(...names.map(look.textWidth)) + 8,
            incrs: [1, 2, 3, 4, 6],
            grid: { show: false },
            values: (_, places) => places.map((at) => names[at] ?? ''),
          },
          {
            ...look.axis,
            size: 52,
            space: 28,
            incrs: WHOLE_STEPS,
            values: (_, amounts) => amountLabels(amounts, locale).map(isolated),
          },
        ],
        series: [
          {},
          ...series.map(({ colour }, place) => ({
            fill: look.colour(colour),
            width: 0,
            points: { show: false },
            paths: uPlot.paths.bars?.({
              disp: {
                x0: {
                  unit: 1,
                  values: () => months.map((_, at) => at - FILLED / 2 + place * width),
                },
                size: { unit: 1, values: () => [width] },
              },
            }),
          })),
        ],
      };
    },
    [months, series, locale],
  );
  const data = useMemo(
    (): uPlot.AlignedData => [
      months.map((_, at) => at),
      ...series.map((_, at) => months.map(({ amounts }) => amounts[at] ?? 0)),
    ],
    [months, series],
  );
  function describe(at: number): string {
    const { month, amounts } = months[at] ?? {};
    return month && amounts
      ? `${formatMonth(`${month}-01`, locale)} · ${amountsText(series, amounts, locale)}`
      : '';
  }
  return (
    <>
      <Plot {...{ label, options, data, describe }} />
      <Legend series={series} />
    </>
  );
}
