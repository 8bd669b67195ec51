import { type ReactElement, useCallback, useMemo } from 'react';
import uPlot from 'uplot';
import { isolated } from '#client/i18n/isolated.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Legend } from './legend.tsx';
import type { Look } from './plot-surface.ts';
import { Plot, type PlotOptions } from './plot.tsx';
import { amountLabels, amountScale, amountsText, type Series } from './series.ts';

export interface Bar {
  name: string;
  /** One for each series. A later one is drawn over an earlier one, so it should be no larger. */
  amounts: number[];
}

const NAME_WIDTH = 96;

function shortened(name: string, { textWidth }: Look): string {
  const letters = [...name.replace(/\s+/g, ' ')].slice(0, 60);
  if (textWidth(letters.join('')) <= NAME_WIDTH) return letters.join('');
  while (textWidth(`${letters.join('')}…`) > NAME_WIDTH) letters.pop();
  return `${letters.join('')}…`;
}

/** Bars that lie down, so that their names have room. Memoise `series` and `bars`. */
export function BarChart({
  label,
  series,
  bars,
}: {
  label: string;
  series: Series[];
  bars: Bar[];
}): ReactElement {
  const locale = useLocale();
  const joinedNames = bars.map(({ name }) => name).join('\0');
  const options = useCallback(
    (look: Look): PlotOptions => {
      const names = joinedNames.split('\0').map((name) => isolated(shortened(name, look)));
      return {
        padding: [0, 16, 0, 0],
        cursor: { x: false, points: { show: false } },
        scales: {
          x: { time: false, ori: 1, dir: -1, range: [-0.5, names.length - 0.5] },
          y: { ...amountScale, ori: 0, dir: 1 },
        },
        axes: [
          {
            ...look.axis,
            side: 3,
            size: Math.max(...names.map(look.textWidth)) + 10,
            space: 1,
            grid: { show: false },
            splits: names.map((_, at) => at),
            values: () => names,
          },
          {
            ...look.axis,
            side: 2,
            size: 22,
            space: 48,
            values: (_, amounts) => amountLabels(amounts, locale),
          },
        ],
        series: [
          {},
          ...series.map(({ colour }) => ({
            fill: look.colour(colour),
            width: 0,
            points: { show: false },
            paths: uPlot.paths.bars?.({ size: [0.62, 26], radius: 0.15 }),
          })),
        ],
      };
    },
    [joinedNames, series, locale],
  );
  const data = useMemo(
    (): uPlot.AlignedData => [
      bars.map((_, at) => at),
      ...series.map((_, at) => bars.map(({ amounts }) => amounts[at] || null)),
    ],
    [bars, series],
  );
  const describe = (at: number): string =>
    `${isolated(bars[at]?.name ?? '')} · ${amountsText(series, bars[at]?.amounts ?? [], locale)}`;
  return (
    <>
      <Plot {...{ label, options, data, describe }} />
      <Legend series={series} />
    </>
  );
}
