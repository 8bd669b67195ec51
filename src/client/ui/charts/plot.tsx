import 'uplot/dist/uPlot.min.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import uPlot from 'uplot';
import styles from './plot.module.css';
import { type Look, lookOf, useLookChanges, useSeenSize } from './plot-surface.ts';

export type PlotOptions = Omit<uPlot.Options, 'width' | 'height'>;

interface PlotProps {
  /** What the picture shows, in a sentence. */
  label: string;
  /** A new function rebuilds the plot, and new data only redraws it. Memoise both. */
  options: (look: Look) => PlotOptions;
  data: uPlot.AlignedData;
  /** The words for the point that is under the pointer. */
  describe: (index: number) => string;
}

/**
 * A uPlot that fills its parent, follows the colour scheme, and draws only while it is in view. It
 * runs left to right in both languages.
 */
export function Plot({ label, options, data, describe }: PlotProps): ReactElement {
  const surface = useRef<HTMLDivElement>(null);
  const drawn = useRef<{ plot: uPlot; options: unknown; lookChanges: number }>(undefined);
  const size = useSeenSize(surface);
  const lookChanges = useLookChanges();
  const [pointed, setPointed] = useState<number | null>(null);

  useEffect(() => {
    const element = surface.current;
    if (!element || !size) return;
    const old = drawn.current;
    if (old?.options === options && old.lookChanges === lookChanges) {
      const { plot } = old;
      if (plot.width !== size.width || plot.height !== size.height) plot.setSize(size);
      if (plot.data !== data) plot.setData(data);
      return;
    }
    old?.plot.destroy();
    const own = options(lookOf(element));
    const all: uPlot.Options = {
      ...own,
      ...size,
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false }, ...own.cursor },
      plugins: [{ hooks: { setCursor: ({ cursor }) => setPointed(cursor.idx ?? null) } }],
    };
    drawn.current = { plot: new uPlot(all, data, element), options, lookChanges };
  }, [options, data, size, lookChanges]);

  useEffect(
    () => () => {
      drawn.current?.plot.destroy();
      drawn.current = undefined;
    },
    [],
  );

  return (
    <div role="img" aria-label={label} className={styles.plot}>
      <div ref={surface} dir="ltr" className={styles.surface} />
      {pointed !== null && pointed < data[0].length && (
        <p className={styles.readout}>{describe(pointed)}</p>
      )}
    </div>
  );
}
