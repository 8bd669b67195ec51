import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { html } from 'hono/html';
import { type CalendarDate, displayDate } from '#domain/calendar-date.ts';
import { directionOf, toLocale } from '#domain/locale.ts';
import { statusColours, statusLabels, statusOf } from '#domain/plans/action-status.ts';
import { filterText } from '#domain/plans/filter-text.ts';
import { passesFilter, type PlanFilter } from '#domain/plans/filter.ts';
import { goalsOf, type Plan, progressOf } from '#domain/plans/plan.ts';
import type { Mail } from '../../adapters/mail.ts';

const headings = [
  msg`Aspect`,
  msg`Goal`,
  msg`Action`,
  msg`Quantity`,
  msg`Weight`,
  msg`Executor`,
  msg`Start date`,
  msg`End date`,
  msg`Note`,
  msg`Status`,
];

interface Row {
  cells: string[];
  status: string;
  colour: string;
}

function rowsOf(plan: Plan, filter: PlanFilter, today: CalendarDate, i18n: I18n): Row[] {
  return plan.aspects.flatMap((aspect) =>
    aspect.goals.flatMap((goal) =>
      goal.actions
        .filter((action) => passesFilter(action, filter))
        .map((action) => {
          const { name, quantity, weight, executor, note } = action;
          const dates = [action.startDate, action.endDate].map((date) => date && displayDate(date));
          const values = [aspect.name, goal.name, name, quantity, weight, executor, ...dates, note];
          const status = statusOf(action, today);
          return {
            cells: values.map((value) => String(value ?? '')),
            status: i18n._(statusLabels[status]),
            colour: statusColours[status],
          };
        }),
    ),
  );
}

function progressText(plan: Plan, i18n: I18n): string {
  const { done, total } = progressOf(goalsOf(plan));
  return i18n._(total ? msg`Actions done: ${done} of ${total}` : msg`No actions yet`);
}

/** A plan's actions as a table. The `html` tag escapes everything that it is given. */
export async function planMail(
  plan: Plan,
  filter: PlanFilter,
  today: CalendarDate,
  i18n: I18n,
): Promise<Omit<Mail, 'to'>> {
  const head = headings.map((heading) => i18n._(heading));
  const rows = rowsOf(plan, filter, today, i18n);
  const summary = filterText(filter, i18n) || progressText(plan, i18n);
  const locale = toLocale(i18n.locale);
  const page = await html`<div
    lang="${locale}"
    dir="${directionOf(locale)}"
    style="font-family: sans-serif"
  >
    <h1><bdi>${plan.name}</bdi></h1>
    <p>${summary}</p>
    <table border="1" cellpadding="6" style="border-collapse: collapse; border-color: #e6e1d6">
      <tr>
        ${head.map((cell) => html`<th>${cell}</th>`)}
      </tr>
      ${rows.map(
        ({ cells, status, colour }) =>
          html`<tr>
            ${cells.map((cell) => html`<td style="white-space: pre-line">${cell}</td>`)}
            <td style="background: ${colour}; color: #1d2333">${status}</td>
          </tr>`,
      )}
    </table>
  </div>`;
  const lines = [head, ...rows.map(({ cells, status }) => [...cells, status])];
  return {
    subject: plan.name,
    text: [summary, '', ...lines.map((cells) => cells.join(' | '))].join('\n'),
    html: page.toString(),
  };
}
