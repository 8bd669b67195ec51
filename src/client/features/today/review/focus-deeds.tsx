import { Plural, useLingui } from '@lingui/react/macro';
import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBuiltIn } from '#client/data/use-documents.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { focusBetween, minutesByAction } from '#domain/listening/focus/focus-log.ts';
import { focusLog } from '#domain/listening/focus/kind.ts';
import styles from './review.module.css';

/** Her minutes of focus in these days, by action. */
export function FocusDeeds({
  first,
  last,
}: Record<'first' | 'last', CalendarDate>): ReactElement | null {
  const { t } = useLingui();
  const rows = minutesByAction(focusBetween(useBuiltIn(focusLog).data, first, last));
  if (rows.length === 0) return null;
  return (
    <div>
      <h3>{t`Focus time`}</h3>
      <ul aria-label={t`Focus time`} className={styles.deeds}>
        {rows.map(({ id, name, minutes }) => (
          <li key={id}>
            <Hourglass />
            <bdi>{name ?? t`No particular action`}</bdi>
            <small>
              <Plural value={minutes} one="# minute" other="# minutes" />
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}
