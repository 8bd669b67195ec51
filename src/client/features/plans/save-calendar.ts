import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { fileNameFor, saveFile } from '#client/ui/save-file.ts';
import { showToast } from '#client/ui/toast.tsx';
import { calendarFile } from '#domain/plans/calendar-file.ts';
import { actionsOf, type Plan } from '#domain/plans/plan.ts';

export function saveCalendar(plan: Plan): void {
  if (!actionsOf(plan).some(({ startDate, endDate, repeat }) => startDate ?? endDate ?? repeat)) {
    showToast(i18n._(msg`Give an action a date first: a calendar holds only those that have one.`));
    return;
  }
  const file = new Blob([calendarFile(plan, Date.now(), i18n)], { type: 'text/calendar' });
  saveFile(file, fileNameFor(plan.name, 'ics'));
}
