import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useReader } from '#client/data/use-reader.ts';
import { formatDigits } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { LAST_DAY, type Pattern } from '#domain/plans/schedules/patterns.ts';
import { hijriMonthName, monthName, weekdayName } from '#domain/plans/schedules/repeat-text.ts';
import styles from './pattern-fields.module.css';

const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

type NumberField = 'count' | 'monthDay' | 'month' | 'hijriFrom' | 'hijriTo' | 'hijriMonth';

interface PatternFieldsProps {
  pattern: Pattern;
  onChange: (changes: Partial<Pattern>) => void;
}

/** The choices of a kind of schedule that are made from lists. */
export function PatternFields({ pattern, onChange }: PatternFieldsProps): ReactElement | null {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const { weekStart } = useReader();
  const { kind, weekdays, monthDay } = pattern;
  const asNumber = (value: number): string =>
    value === LAST_DAY ? t`The last day` : formatDigits(value, locale);
  const select = (
    field: NumberField,
    label: string,
    values: number[],
    nameOf = asNumber,
  ): ReactElement => (
    <Select
      label={label}
      value={pattern[field]}
      onChange={({ target }) => onChange({ [field]: Number(target.value) })}
    >
      {values.map((value) => (
        <option key={value} value={value}>
          {nameOf(value)}
        </option>
      ))}
    </Select>
  );
  const dayOfMonth = select('monthDay', t`Day of the month`, [...upTo(31), LAST_DAY]);
  switch (kind) {
    case 'weekdays':
      return (
        <div role="group" aria-label={t`Days of the week`} className={styles.pair}>
          {upTo(7)
            .map((at) => (weekStart + at - 1) % 7)
            .map((day) => (
              <Checkbox
                key={day}
                label={weekdayName(day, i18n)}
                checked={weekdays.includes(day)}
                onChange={(isOn) =>
                  onChange({
                    weekdays: isOn ? [...weekdays, day] : weekdays.filter((other) => other !== day),
                  })
                }
              />
            ))}
        </div>
      );
    case 'perWeek':
      return select('count', t`How many times`, upTo(7));
    case 'perMonth':
      return select('count', t`How many times`, upTo(31));
    case 'monthly':
      return (
        <>
          {dayOfMonth}
          {monthDay > 28 && (
            <Hint>{t`A month that is too short for this day is skipped. “The last day” skips none.`}</Hint>
          )}
        </>
      );
    case 'yearly':
      return (
        <div className={styles.pair}>
          {select('month', t`Month`, upTo(12), (month) => monthName(month, i18n))}
          {dayOfMonth}
        </div>
      );
    case 'hijriDays':
      return (
        <div className={styles.pair}>
          {select('hijriFrom', t`From day`, upTo(30))}
          {select('hijriTo', t`To day`, upTo(30))}
        </div>
      );
    case 'hijriMonth':
      return select('hijriMonth', t`Month`, upTo(12), (month) => hijriMonthName(month, i18n));
    default:
      return null;
  }
}
