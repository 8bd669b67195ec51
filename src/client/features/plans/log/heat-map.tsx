import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Action } from '#domain/plans/plan.ts';
import { dayOf, weekOf } from '#domain/plans/schedules/calendars.ts';
import type { Viewer } from '#domain/plans/viewer.ts';
import { lookOf } from './day-look.ts';
import styles from './log.module.css';

const WEEKS = 26;

/** Half a year at a glance: a column for each week. */
export function HeatMap({ action, viewer }: { action: Action; viewer: Viewer }): ReactElement {
  const { t } = useLingui();
  const today = dayOf(viewer.today);
  const first = weekOf(today, viewer.weekStart).first - 7 * (WEEKS - 1);
  const looks = Array.from({ length: today - first + 1 }, (_, at) =>
    lookOf(action, viewer, first + at),
  );
  const count = looks.filter((look) => look === 'done').length;
  const label = t`${plural(count, { one: '# day done in the last half year', other: '# days done in the last half year' })}`;
  return (
    <div role="img" aria-label={label} title={label} className={styles.heat}>
      {looks.map((look, at) => (
        <span key={at} data-look={look} />
      ))}
    </div>
  );
}
