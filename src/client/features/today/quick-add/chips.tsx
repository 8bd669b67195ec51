import { useLingui } from '@lingui/react/macro';
import { Bell, CalendarDays, type LucideIcon, Repeat, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { repeatText } from '#domain/plans/schedules/repeat-text.ts';
import type { Reading, ReadingKind } from '#domain/today/quick-add/read-line.ts';
import { dayName } from '../day-name.ts';
import styles from './chips.module.css';

interface ChipsProps {
  reading: Reading;
  today: CalendarDate;
  onRemove: (kind: ReadingKind) => void;
}

/** The name that a line gives, and what was read from it. A tap on a chip gives its words back to the name. */
export function Chips({ reading, today, onRemove }: ChipsProps): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const { name, date, time, repeat } = reading;
  const chips: [ReadingKind, LucideIcon, string | undefined][] = [
    ['date', CalendarDays, date && dayName(date, today)],
    ['time', Bell, time && formatDigits(time, locale)],
    ['repeat', Repeat, repeat && repeatText({ repeat, startDate: date ?? today }, i18n)],
  ];
  return (
    <li className={styles.chips}>
      <bdi>{name}</bdi>
      {chips.map(
        ([kind, Icon, name]) =>
          name && (
            <button
              key={kind}
              type="button"
              aria-label={t`Remove ${name}`}
              // The field keeps the focus, and a phone its keyboard.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => onRemove(kind)}
            >
              <Icon /> <bdi>{name}</bdi> <X />
            </button>
          ),
      )}
    </li>
  );
}
