import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { html } from 'hono/html';
import { displayDate } from '#domain/calendar-date.ts';
import { directionOf, toLocale } from '#domain/locale.ts';
import { statusColours, statusLabels, statusOf } from '#domain/plans/action-status.ts';
import { filterText } from '#domain/plans/filter-text.ts';
import { passesFilter, type PlanFilter } from '#domain/plans/filter.ts';
import { goalsOf, type Plan } from '#domain/plans/plan.ts';
import { progressOf, progressText } from '#domain/plans/progress.ts';
import { repeatText } from '#domain/plans/schedules/repeat-text.ts';
import type { Viewer } from '#domain/plans/viewer.ts';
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

/** Mail servers refuse a mail of many megabytes, and mail programs cut one off long before. */
const MOST_ROWS = 2000;
const MOST_LETTERS = 400_000;

/** The rows that fit in a mail, and how many actions pass the filter in all. */
function rowsOf(
  plan: Plan,
  filter: PlanFilter,
  viewer: Viewer,
  i18n: I18n,
): { rows: Row[]; total: number } {
  const rows: Row[] = [];
  let [total, letters] = [0, 0];
  for (const aspect of plan.aspects) {
    for (const goal of aspect.goals) {
      for (const action of goal.actions.filter((one) => passesFilter(one, filter))) {
        total += 1;
        if (total > MOST_ROWS || letters > MOST_LETTERS) continue;
        const { weight, executor, note } = action;
        const name = [action.name, repeatText(action, i18n)].filter(Boolean).join('\n');
        const quantity = [action.quantity ?? '', action.unit ?? ''].join(' ').trim();
        const dates = [action.startDate, action.endDate].map((date) => date && displayDate(date));
        const values = [aspect.name, goal.name, name, quantity, weight, executor, ...dates, note];
        const cells = values.map((value) => String(value ?? ''));
        const status = statusOf(action, viewer);
        letters += cells.join('').length;
        rows.push({ cells, status: i18n._(statusLabels[status]), colour: statusColours[status] });
      }
    }
  }
  return { rows, total };
}

function cellOf(text: string): ReturnType<typeof html> {
  return text.includes('\n')
    ? html`<td style="white-space: pre-line">${text}</td>`
    : html`<td>${text}</td>`;
}

/** A plan's actions as a table. The `html` tag escapes everything that it is given. */
export async function planMail(
  plan: Plan,
  filter: PlanFilter,
  viewer: Viewer,
  i18n: I18n,
): Promise<Omit<Mail, 'to'>> {
  const head = headings.map((heading) => i18n._(heading));
  const { rows, total } = rowsOf(plan, filter, viewer, i18n);
  const shown = rows.length;
  const summary = [
    filterText(filter, i18n) || progressText(progressOf(goalsOf(plan), viewer), i18n),
  ];
  if (shown < total) {
    const cut = msg`This mail has room for ${shown} of the ${total} actions. For the rest, use a filter or export the plan as a spreadsheet.`;
    summary.push(i18n._(cut));
  }
  const locale = toLocale(i18n.locale);
  const page = await html`<div
    lang="${locale}"
    dir="${directionOf(locale)}"
    style="font-family: sans-serif"
  >
    <h1><bdi>${plan.name}</bdi></h1>
    ${summary.map((line) => html`<p>${line}</p>`)}
    <table border="1" cellpadding="6" style="border-collapse: collapse; border-color: #e6e1d6">
      <tr>
        ${head.map((cell) => html`<th>${cell}</th>`)}
      </tr>
      ${rows.map(
        ({ cells, status, colour }) =>
          html`<tr>
            ${cells.map(cellOf)}
            <td style="background: ${colour}; color: #1d2333">${status}</td>
          </tr>`,
      )}
    </table>
  </div>`;
  const lines = [head, ...rows.map(({ cells, status }) => [...cells, status])];
  return {
    subject: plan.name,
    text: [...summary, '', ...lines.map((cells) => cells.join(' | '))].join('\n'),
    html: page.toString(),
  };
}
