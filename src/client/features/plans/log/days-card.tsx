import { useLingui } from '@lingui/react/macro';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { formatDay, formatMonth } from '#client/i18n/format-date.ts';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Card } from '#client/ui/layout.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { AmountOf } from '#client/widgets/plans/log-facts.tsx';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { amountsOf, isMeasured } from '#domain/plans/log/amounts.ts';
import { setDay } from '#domain/plans/log/commands.ts';
import { isReachedOn, stateOn } from '#domain/plans/log/habit-day.ts';
import { dayStates } from '#domain/plans/log/marks.ts';
import type { Action } from '#domain/plans/plan.ts';
import { dateOf, dayOf, gregorian, weekOf } from '#domain/plans/schedules/calendars.ts';
import { weekdayName } from '#domain/plans/schedules/repeat-text.ts';
import type { Viewer } from '#domain/plans/viewer.ts';
import { NextDates } from '#client/widgets/plans/schedules/next-dates.tsx';
import { lookOf } from './day-look.ts';
import styles from './log.module.css';

interface DaysCardProps {
  action: Action;
  viewer: Viewer;
  /** The chosen day. */
  date: CalendarDate;
  onChoose: (date: CalendarDate) => void;
}

/** A month of a habit. Any day up to today can be chosen, and then marked. */
export function DaysCard({ action, viewer, date, onChoose }: DaysCardProps): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const group = useId();
  const { documentId, canEdit } = useDocumentScope();
  const { run } = useCommands(documentId);
  const { doer, today, weekStart } = viewer;
  const [shown, setShown] = useState<number>();
  const { first, length } = gregorian(shown ?? dayOf(date));
  const words = {
    done: t`Done`,
    skipped: t`Skipped`,
    open: t`Not done`,
    partly: t`Partly done`,
    due: t`Due`,
    free: t`Not due`,
  };
  return (
    <Card aria-label={t`Calendar`}>
      <div className={styles.monthHead}>
        <IconButton
          icon={ChevronLeft}
          label={t`Previous month`}
          onClick={() => setShown(first - 1)}
        />
        <h2 aria-live="polite">{formatMonth(dateOf(first), locale)}</h2>
        <IconButton
          icon={ChevronRight}
          label={t`Next month`}
          onClick={() => setShown(first + length)}
        />
      </div>
      <div role="radiogroup" aria-label={t`Day`} className={styles.month}>
        {Array.from({ length: 7 }, (_, at) => (
          <small key={at} aria-hidden>
            {weekdayName((weekStart + at) % 7, i18n, 'narrow')}
          </small>
        ))}
        {Array.from({ length }, (_, at) => {
          const [one, look] = [dateOf(first + at), lookOf(action, viewer, first + at)];
          const gridColumnStart = at ? undefined : first - weekOf(first, weekStart).first + 1;
          return (
            <label
              key={one}
              data-look={look}
              data-today={one === today}
              style={{ gridColumnStart }}
            >
              <input
                type="radio"
                name={group}
                aria-label={`${formatDay(one, locale)}: ${words[look]}`}
                checked={one === date}
                disabled={one > today}
                onChange={() => onChoose(one)}
              />
              {formatDigits(at + 1, locale)}
            </label>
          );
        })}
      </div>
      {canEdit && !isReachedOn(action, doer, date) ? (
        <Choice
          label={formatDay(date, locale)}
          value={stateOn(action, doer, date)}
          options={dayStates.map((value) => ({ value, label: words[value] }))}
          onChange={(state) => run(setDay, { actionId: action.id, date, state })}
        />
      ) : (
        <p>
          {formatDay(date, locale)}: {words[stateOn(action, doer, date)]}
        </p>
      )}
      {action.repeat && isMeasured(action) && (
        <AmountOf value={amountsOf(action, doer)?.get(date) ?? 0} action={action} />
      )}
      {action.repeat && <NextDates of={action} today={today} />}
    </Card>
  );
}
