import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { displayDate } from '../calendar-date.ts';
import type { PlanFilter } from './filter.ts';

/** A filter in words, for a copy of the plan that leaves the app. Empty if there is none. */
export function filterText(filter: PlanFilter, i18n: I18n): string {
  const { search, executor } = filter;
  // After an Arabic word, the parts of a date would show in reverse without this mark.
  const mark = i18n.locale === 'ar' ? '\u200e' : '';
  const [start, end] = [filter.startDate, filter.endDate].map(
    (date) => date && mark + displayDate(date),
  );
  const conditions = [
    search && msg`containing “${search}”`,
    executor && msg`executor “${executor}”`,
    start && msg`starting on or after ${start}`,
    end && msg`ending on or before ${end}`,
  ]
    .flatMap((condition) => (condition ? i18n._(condition) : []))
    .join(' · ');
  return conditions && i18n._(msg`Only some actions: ${conditions}`);
}
