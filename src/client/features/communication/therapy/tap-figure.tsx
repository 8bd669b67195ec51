import type { ReactElement } from 'react';
import { type TapSymbol, tapSymbols } from '#domain/communication/therapy/tap-symbols.ts';
import { Hand, Person } from '../person.tsx';
import styles from './tap-figure.module.css';

/** Each point on the figure, and where its symbol is written. */
const places: Record<TapSymbol, [x: number, y: number, labelX: number, labelY: number]> = {
  eb: [98, 60, 30, 36],
  oe: [135, 71, 186, 56],
  e: [89, 82, 30, 76],
  un: [105, 93, 186, 100],
  ch: [105, 113, 30, 116],
  c: [92, 167, 22, 154],
  ss: [134, 192, 200, 146],
  a: [46, 236, 98, 236],
  if: [260, 62, 232, 34],
  tf: [327, 85, 338, 40],
  g: [316, 139, 286, 172],
  kc: [332, 164, 344, 206],
};

interface TapFigureProps {
  label: string;
  /** The points to tap now. Without them it shows every point. */
  active?: TapSymbol[];
}

export function TapFigure({ label, active }: TapFigureProps): ReactElement {
  return (
    <svg role="img" aria-label={label} viewBox="0 0 364 264" className={styles.figure}>
      <g transform="translate(-70 -7) scale(1.75)">
        <Person gender="male" />
      </g>
      <g transform="translate(239 34)">
        <Hand />
      </g>
      {(active ?? tapSymbols).map((symbol) => {
        const [x, y, labelX, labelY] = places[symbol];
        return (
          <g key={symbol} className={styles.point}>
            <line x1={x} y1={y} x2={labelX} y2={labelY} />
            {active && <circle className={styles.halo} cx={x} cy={y} r="14" />}
            <circle className={styles.dot} cx={x} cy={y} r="4.5" />
            <circle cx={labelX} cy={labelY} r="14" />
            <text x={labelX} y={labelY}>
              {symbol}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
