import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useCallback, useMemo } from 'react';
import uPlot from 'uplot';
import { formatDate, formatDayAndMonth } from '#client/i18n/format-date.ts';
import { formatNumber } from '#client/i18n/format-number.ts';
import { isolated } from '#client/i18n/isolated.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { ChartCard } from '#client/ui/charts/chart-card.tsx';
import type { Look } from '#client/ui/charts/plot-surface.ts';
import { Plot, type PlotOptions } from '#client/ui/charts/plot.tsx';
import { amountLabels, amountScale } from '#client/ui/charts/series.ts';
import type { Week } from '#domain/today/weeks.ts';

const LABEL_WIDTH = 70;

/** The newest week, and as many before it as have room for a label. */
function labelled(plot: uPlot, count: number): number[] {
  const step = Math.ceil((count * LABEL_WIDTH * uPlot.pxRatio) / plot.bbox.width);
  return [...Array(count).keys()].filter((at) => (count - 1 - at) % step === 0);
}

export function WeeksChart({ weeks }: { weeks: Week[] }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const title = t`Points completed each week`;
  const joinedNames = weeks
    .map(({ start }) => isolated(formatDayAndMonth(start, locale)))
    .join('\0');
  const options = useCallback(
    (look: Look): PlotOptions => {
      const names = joinedNames.split('\0');
      return {
        padding: [8, 20, 0, 0],
        cursor: { x: false, points: { show: false } },
        scales: { x: { time: false, range: [-0.5, names.length - 0.5] }, y: amountScale },
        axes: [
          {
            ...look.axis,
            size: 26,
            grid: { show: false },
            splits: (plot) => labelled(plot, names.length),
            values: (_, places) => places.map((at) => names[at] ?? ''),
          },
          {
            ...look.axis,
            size: (_, labels: string[] | null) =>
              Math.max(16, ...(labels ?? []).map(look.textWidth)) + 10,
            values: (_, amounts) => amountLabels(amounts, locale).map(isolated),
          },
        ],
        series: [
          {},
          {
            fill: look.colour('var(--hue)'),
            width: 0,
            points: { show: false },
            paths: uPlot.paths.bars?.({ size: [0.62, 44], radius: 0.15 }),
          },
        ],
      };
    },
    [joinedNames, locale],
  );
  const data = useMemo(
    (): uPlot.AlignedData => [weeks.map((_, at) => at), weeks.map((week) => week.points || null)],
    [weeks],
  );
  const cells = ({ start, points, actions }: Week): string[] => [
    formatDate(start, locale),
    formatNumber(points, locale),
    formatNumber(actions, locale),
  ];
  function describe(at: number): string {
    const { start = '', points: amount = 0 } = weeks[at] ?? {};
    return `${isolated(formatDate(start, locale))} · ${formatNumber(amount, locale)}`;
  }
  const headings = [t`Week of`, t`Points`, t`Actions done`];
  return (
    <ChartCard title={title} table={{ headings, rows: () => weeks.map(cells).reverse() }}>
      <Plot label={title} {...{ options, data, describe }} />
    </ChartCard>
  );
}
