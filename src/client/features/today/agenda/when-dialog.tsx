import { useLingui } from '@lingui/react/macro';
import { CalendarArrowUp, CalendarOff, CalendarX2, Sun, Sunrise } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { useReader } from '#client/data/use-reader.ts';
import { formatDays } from '#client/i18n/format-date.ts';
import { formatStyle } from '#client/i18n/format-style.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { addDays, type CalendarDate } from '#domain/calendar-date.ts';
import { dateOf, dayOf, weekOf } from '#domain/plans/schedules/calendars.ts';
import { scheduleOf } from '#domain/plans/schedules/schedule.ts';
import type { Placed } from '#domain/today/agenda.ts';
import { DayGrid } from '../calendar/day-grid.tsx';
import { Pager } from '../calendar/pager.tsx';
import styles from './agenda.module.css';
import { useReschedule } from './use-reschedule.ts';

/** Five weeks from this one, since a calendar month may have only a day left. */
const SHOWN_DAYS = 35;

interface WhenDialogProps {
  item: Placed;
  /** The day on which she sees it. */
  on: CalendarDate | undefined;
  onClose: () => void;
}

/** Gives an action another day, at one tap. */
export function WhenDialog({ item, on, onClose }: WhenDialogProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { today, weekStart } = useReader();
  const reschedule = useReschedule();
  const [page, setPage] = useState(0);
  const { action, day } = item;
  const first = weekOf(dayOf(today), weekStart).first + page * SHOWN_DAYS;
  const isOff = (date: CalendarDate): boolean =>
    day
      ? scheduleOf(action).has(dayOf(date))
      : date === on && (date === action.endDate || on > today);
  // Closed first, so that the toast belongs to the page.
  const then = (work: () => void) => (): void => {
    flushSync(onClose);
    work();
  };
  const moveTo = (date: CalendarDate) => then(() => reschedule.move(item, on, date));
  const usual = [
    { label: t`Today`, icon: Sun, date: today },
    { label: t`Tomorrow`, icon: Sunrise, date: addDays(today, 1) },
    { label: t`In a week`, icon: CalendarArrowUp, date: addDays(today, 7) },
  ];
  return (
    <Dialog title={action.name} onClose={onClose}>
      <div className={styles.usual}>
        {usual
          .filter(({ date }) => !isOff(date))
          .map(({ label, icon, date }) => (
            <Button key={date} icon={icon} onClick={moveTo(date)}>
              {label}
            </Button>
          ))}
        {day && (
          <Button icon={CalendarX2} onClick={then(() => reschedule.skip(item, day))}>
            {t`Skip this day`}
          </Button>
        )}
        {!day && (action.startDate ?? action.endDate) && (
          <Button icon={CalendarOff} onClick={then(() => reschedule.removeDates(item))}>
            {t`No date`}
          </Button>
        )}
      </div>
      <div>
        <Pager
          title={formatDays(dateOf(first), dateOf(first + SHOWN_DAYS - 1), locale)}
          onEarlier={page > 0 && (() => setPage(page - 1))}
          onLater={() => setPage(page + 1)}
        />
        <DayGrid
          span={{ first, length: SHOWN_DAYS }}
          showsHijri={formatStyle().hijri}
          isOff={isOff}
          onChoose={(date) => moveTo(date)()}
        />
      </div>
    </Dialog>
  );
}
