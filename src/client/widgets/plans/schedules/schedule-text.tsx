import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { CalendarDate } from '#domain/calendar-date.ts';
import type { Action } from '#domain/plans/plan.ts';
import { dayOf } from '#domain/plans/schedules/calendars.ts';
import { repeatText } from '#domain/plans/schedules/repeat-text.ts';
import { scheduleOf } from '#domain/plans/schedules/schedule.ts';

export function ScheduleText({
  action,
  today,
}: {
  action: Action;
  today: CalendarDate;
}): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <>
      <bdi>{repeatText(action, i18n)}</bdi>{' '}
      {scheduleOf(action).isPaused(dayOf(today)) && <strong>{t`Paused`}</strong>}
    </>
  );
}
