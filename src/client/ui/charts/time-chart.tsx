import { type ReactElement, useCallback, useMemo } from 'react';
import uPlot from 'uplot';
import { formatDate, formatShortDate } from '#client/i18n/format-date.ts';
import { isolated } from '#client/i18n/isolated.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { type CalendarDate, utcDate } from '#domain/calendar-date.ts';
import { DAY_MS } from '#domain/limits.ts';
import { Legend } from './legend.tsx';
import type { Look } from './plot-surface.ts';
import { Plot, type PlotOptions } from './plot.tsx';
import { amountLabels, amountScale, amountsText, type Series } from './series.ts';

export interface Day {
  date: CalendarDate;
  /** One for each series. Null leaves that line out on this day. */
  amounts: (number | null)[];
}

const DATE_WIDTH = 90;

/** The first day, the last, and as many whole days between them as fit. */
function dateSplits(plot: uPlot, first: number, last: number): number[] {
  const room = Math.floor(plot.bbox.width / uPlot.pxRatio / DATE_WIDTH);
  const gaps = last - first < 14 ? Math.min(1, last - first) : Math.max(1, room);
  return Array.from({ length: gaps + 1 }, (_, at) =>
    Math.round(first + ((last - first) * at) / (gaps || 1)),
  );
}

/** Amounts that hold from one calendar date to the next. Memoise `series` and `days`. */
export function TimeChart({
  label,
  series,
  days,
  most,
}: {
  label: string;
  series: Series[];
  /** In order of date. */
  days: Day[];
  /** The top of a fixed scale. */
  most?: number;
}): ReactElement {
  const locale = useLocale();
  const options = useCallback(
    (look: Look): PlotOptions => ({
      padding: [8, 36, 0, 0],
      // Whole days and not moments, which uPlot would place in the device's time zone.
      scales: {
        x: {
          time: false,
          range: ({ data: [numbers] }) => {
            const [first, last] = [numbers[0] ?? 0, numbers[numbers.length - 1] ?? 1];
            return first < last ? [first, last] : [first - 1, last + 1];
          },
        },
        y: most ? { range: [0, most] } : amountScale,
      },
      axes: [
        {
          ...look.axis,
          size: 24,
          gap: 8,
          grid: { show: false },
          splits: (plot, _, first, last) => dateSplits(plot, first, last),
          values: (_, numbers) =>
            numbers.map((day) => formatShortDate(utcDate(day * DAY_MS), locale)),
        },
        {
          ...look.axis,
          size: (_, labels: string[] | null) =>
            Math.max(26, ...(labels ?? []).map(look.textWidth)) + 10,
          values: (_, amounts) => amountLabels(amounts, locale).map(isolated),
        },
      ],
      series: [
        {},
        ...series.map(({ colour, dashed, dotted }) => ({
          stroke: look.colour(colour),
          width: dashed ? 1.5 : 2.5,
          dash: dashed ? [5 * uPlot.pxRatio, 4 * uPlot.pxRatio] : undefined,
          ...(dotted
            ? { points: { show: true, size: 8, fill: look.colour(colour) }, spanGaps: true }
            : { points: { show: false }, paths: uPlot.paths.stepped?.({ align: 1 }) }),
        })),
      ],
    }),
    [series, locale, most],
  );
  const data = useMemo(
    (): uPlot.AlignedData => [
      days.map(({ date }) => Date.parse(date) / DAY_MS),
      ...series.map((_, at) => days.map(({ amounts }) => amounts[at])),
    ],
    [days, series],
  );
  const describe = (at: number): string =>
    `${isolated(formatDate(days[at]?.date ?? '', locale))} · ${amountsText(series, days[at]?.amounts ?? [], locale)}`;
  return (
    <>
      <Plot {...{ label, options, data, describe }} />
      <Legend series={series} />
    </>
  );
}
