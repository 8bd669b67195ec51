import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { DateText } from '#client/i18n/date-text.tsx';
import { Hint } from '#client/ui/layout.tsx';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { dayOf, weekdayOf } from '#domain/plans/schedules/calendars.ts';
import { weekdayName } from '#domain/plans/schedules/repeat-text.ts';
import { nextDates, type Scheduled } from '#domain/plans/schedules/schedule.ts';

/** The next three days of a rule. */
export function NextDates({ of, today }: { of: Scheduled; today: CalendarDate }): ReactElement {
  const { t, i18n } = useLingui();
  if (typeof of.repeat !== 'string') return <Hint>{t`On any days that suit you.`}</Hint>;
  const dates = nextDates(of, today, 3);
  if (dates.length === 0) return <Hint>{t`No day is still to come.`}</Hint>;
  return (
    <div>
      <Hint>{t`Next dates`}</Hint>
      <ul aria-label={t`Next dates`}>
        {dates.map((date) => (
          <li key={date}>
            {weekdayName(weekdayOf(dayOf(date)), i18n)} <DateText date={date} />
          </li>
        ))}
      </ul>
    </div>
  );
}
