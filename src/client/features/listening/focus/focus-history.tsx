import { Plural, useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { useToday } from '#client/data/use-now.ts';
import { formatDay } from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Card, Hint, Rows } from '#client/ui/layout.tsx';
import { addDays } from '#domain/calendar-date.ts';
import { removeFocusTime } from '#domain/listening/focus/commands.ts';
import { focusBetween, minutesIn } from '#domain/listening/focus/focus-log.ts';
import { focusLog } from '#domain/listening/focus/kind.ts';
import styles from './focus.module.css';

/** Her last seven days. Review has every week. */
export function FocusHistory(): ReactElement {
  const { t } = useLingui();
  const [locale, today] = [useLocale(), useToday()];
  const log = useBuiltIn(focusLog);
  const { remove } = useCommands(log.id);
  const times = focusBetween(log.data, addDays(today, -6), addDays(today, 1)).toReversed();
  const title = t`The last seven days`;
  return (
    <Card aria-label={title} className={styles.history}>
      <div>
        <h2>{title}</h2>
        <Hint>
          {times.length === 0 && t`Each whole minute of focus is logged here, and in Review.`}
          {times.length > 0 && <Plural value={minutesIn(times)} one="# minute" other="# minutes" />}
        </Hint>
      </div>
      {times.length > 0 && (
        <Rows>
          {times.map(({ id, date, name: given, minutes }) => {
            const name = given ?? t`No particular action`;
            return (
              <li key={id}>
                <div>
                  <bdi>{name}</bdi>
                  <Hint>
                    {formatDay(date, locale)} ·{' '}
                    <Plural value={minutes} one="# minute" other="# minutes" />
                  </Hint>
                </div>
                <IconButton
                  icon={Trash2}
                  label={t`Remove the time on ${name}`}
                  onClick={() => remove(removeFocusTime, { timeId: id }, t`Removed focus time`)}
                />
              </li>
            );
          })}
        </Rows>
      )}
    </Card>
  );
}
