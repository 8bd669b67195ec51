import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { KeyboardEvent, ReactElement } from 'react';
import { useReader } from '#client/data/use-reader.ts';
import { formatDay } from '#client/i18n/format-date.ts';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import {
  type Calendar,
  dateOf,
  type Day,
  gregorian,
  type Span,
  ummAlQura,
  weekOf,
} from '#domain/plans/schedules/calendars.ts';
import { weekdayName } from '#domain/plans/schedules/repeat-text.ts';
import styles from './day-grid.module.css';

interface DayGridProps {
  span: Span;
  chosen?: CalendarDate;
  showsHijri?: boolean;
  /** Days before today are off anyway. */
  isOff?: (date: CalendarDate) => boolean;
  /** How many things a day holds. */
  countOn?: (date: CalendarDate) => number;
  onChoose: (date: CalendarDate) => void;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const days = [...event.currentTarget.querySelectorAll('button')];
  const right = document.dir === 'rtl' ? -1 : 1;
  const steps: Partial<Record<string, number>> = {
    ArrowRight: right,
    ArrowLeft: -right,
    ArrowDown: 7,
    ArrowUp: -7,
  };
  const step = steps[event.key];
  if (!step) return;
  event.preventDefault();
  days[days.findIndex((day) => day === document.activeElement) + step]?.focus();
}

/** Days to choose from, in weeks. Tab stops at one of them, and the arrow keys reach the rest. */
export function DayGrid(props: DayGridProps): ReactElement {
  const { span, chosen, showsHijri, isOff, countOn, onChoose } = props;
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const { today, weekStart } = useReader();
  const dates = Array.from({ length: span.length }, (_, at) => dateOf(span.first + at));
  const stop = dates.find((date) => date === chosen) ?? dates.find((date) => date >= today);
  const numberIn = (calendar: Calendar, day: Day): string =>
    formatDigits(day - calendar(day).first + 1, locale);
  const firstColumn = span.first - weekOf(span.first, weekStart).first + 1;
  return (
    <div role="group" aria-label={t`Calendar`} className={styles.grid} onKeyDown={moveFocus}>
      {Array.from({ length: 7 }, (_, at) => (
        <small key={at} aria-hidden>
          {weekdayName((weekStart + at) % 7, i18n, 'narrow')}
        </small>
      ))}
      {dates.map((date, at) => {
        const [name, count] = [formatDay(date, locale), countOn?.(date) ?? 0];
        const off = date < today || (isOff?.(date) ?? false);
        const held = t`${plural(count, { one: '# action', other: '# actions' })}`;
        return (
          <button
            key={date}
            type="button"
            aria-label={count ? `${name}: ${held}` : name}
            aria-current={date === today && 'date'}
            aria-pressed={date === chosen}
            aria-disabled={off}
            data-busy={count > 0}
            tabIndex={date === stop ? 0 : -1}
            style={{ gridColumnStart: at ? undefined : firstColumn }}
            onClick={() => off || onChoose(date)}
          >
            {numberIn(gregorian, span.first + at)}
            {showsHijri && <small>{numberIn(ummAlQura, span.first + at)}</small>}
          </button>
        );
      })}
    </div>
  );
}
