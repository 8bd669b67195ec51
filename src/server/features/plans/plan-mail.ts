import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { html } from 'hono/html';
import { type CalendarDate, displayDate } from '#domain/calendar-date.ts';
import { directionOf, toLocale } from '#domain/locale.ts';
import { statusLabels, statusOf } from '#domain/plans/action-status.ts';
import { passesFilter, type PlanFilter } from '#domain/plans/filter.ts';
import type { Plan } from '#domain/plans/plan.ts';
import type { Mail } from '../../adapters/mail.ts';

const headings = [
  msg`Aspect`,
  msg`Goal`,
  msg`Action`,
  msg`Executor`,
  msg`Start date`,
  msg`End date`,
  msg`Status`,
];

/** A plan's actions as a table. The `html` tag escapes everything that it is given. */
export async function planMail(
  plan: Plan,
  filter: PlanFilter,
  today: CalendarDate,
  i18n: I18n,
): Promise<Omit<Mail, 'to'>> {
  const head = headings.map((heading) => i18n._(heading));
  const rows = plan.aspects.flatMap((aspect) =>
    aspect.goals.flatMap((goal) =>
      goal.actions
        .filter((action) => passesFilter(action, filter))
        .map((action) => [
          aspect.name,
          goal.name,
          action.name,
          action.executor ?? '',
          displayDate(action.startDate ?? ''),
          displayDate(action.endDate ?? ''),
          i18n._(statusLabels[statusOf(action, today)]),
        ]),
    ),
  );
  const locale = toLocale(i18n.locale);
  const page = await html`<div lang="${locale}" dir="${directionOf(locale)}">
    <h1>${plan.name}</h1>
    <table border="1" cellpadding="6" style="border-collapse: collapse">
      <tr>
        ${head.map((cell) => html`<th>${cell}</th>`)}
      </tr>
      ${rows.map(
        (row) =>
          html`<tr>
            ${row.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
  return {
    subject: plan.name,
    text: [head, ...rows].map((row) => row.join(' | ')).join('\n'),
    html: page.toString(),
  };
}
