import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { ChartCard } from '#client/ui/charts/chart-card.tsx';
import { statusColours, statusLabels } from '#domain/plans/action-status.ts';
import { type StatusShare, statusShares } from '#domain/plans/charts/status-shares.ts';
import type { Tally } from '#domain/plans/charts/tally.ts';
import styles from './plan-charts.module.css';

const RADIUS = 49;

/** On the rim, clockwise from the top. */
function rim(fraction: number): string {
  const angle = 2 * Math.PI * fraction;
  return `${RADIUS * Math.sin(angle)},${-RADIUS * Math.cos(angle)}`;
}

function Slice({ status, from, to }: StatusShare): ReactElement {
  const fill = statusColours[status];
  if (to - from === 1) return <circle r={RADIUS} fill={fill} />;
  const arc = `A${RADIUS},${RADIUS},0,${Number(to - from > 0.5)},1,${rim(to)}`;
  return <path d={`M0,0L${rim(from)}${arc}Z`} fill={fill} />;
}

/** The list beside the pie is both its key and its text alternative. */
export function StatusPie({ tally }: { tally: Tally }): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const shares = statusShares(tally);
  return (
    <ChartCard title={t`Status of actions`}>
      <div className={styles.pie}>
        <svg viewBox="-50 -50 100 100" aria-hidden>
          <circle r={RADIUS} className={styles.paper} />
          {shares.map((share) => (
            <Slice key={share.status} {...share} />
          ))}
        </svg>
        <ul>
          {shares.map(({ status, count }) => (
            <li key={status}>
              <span className={styles.swatch} style={{ color: statusColours[status] }} />
              {i18n._(statusLabels[status])} <strong>{formatNumber(count, locale)}</strong>
            </li>
          ))}
        </ul>
      </div>
    </ChartCard>
  );
}
