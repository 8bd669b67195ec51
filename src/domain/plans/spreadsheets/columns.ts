import type { Locale } from '../../locale.ts';
import { wordKey } from './words.ts';

export const columns = [
  'aspect',
  'goal',
  'action',
  'quantity',
  'weight',
  'executor',
  'startDate',
  'endDate',
  'status',
  'note',
] as const;

/** An export has each of these only if some action needs it. */
export const moreColumns = [
  'completedOn',
  'weightFactors',
  'unit',
  'repeat',
  'repeatFrom',
  'remindAt',
  'logNumber',
] as const;

/** Of the second sheet. */
export const logColumns = [
  'logNumber',
  'name',
  'record',
  'date',
  'until',
  'amount',
  'repeat',
  'by',
] as const;

export type Column = (typeof columns | typeof moreColumns | typeof logColumns)[number];

/** These belong to the file format, so they are not in the catalogues, where wording may change. */
export const headings: Record<Column, Record<Locale, string>> = {
  aspect: { en: 'Aspect', ar: 'الجانب' },
  goal: { en: 'Goal', ar: 'الهدف' },
  action: { en: 'Action', ar: 'المهمة' },
  quantity: { en: 'Quantity', ar: 'الكمية' },
  weight: { en: 'Weight', ar: 'الوزن' },
  executor: { en: 'Executor', ar: 'المنفّذ' },
  startDate: { en: 'Start Date', ar: 'تاريخ البدء' },
  endDate: { en: 'End Date', ar: 'تاريخ الانتهاء' },
  status: { en: 'Status', ar: 'الحالة' },
  note: { en: 'Note', ar: 'ملاحظة' },
  completedOn: { en: 'Completed On', ar: 'تاريخ الإنجاز' },
  weightFactors: { en: 'Weight Factors', ar: 'عوامل الوزن' },
  unit: { en: 'Unit', ar: 'الوحدة' },
  repeat: { en: 'Repeat Rule', ar: 'قاعدة التكرار' },
  repeatFrom: { en: 'Repeats From', ar: 'يتكرر منذ' },
  remindAt: { en: 'Reminder Time', ar: 'وقت التذكير' },
  logNumber: { en: 'Log No.', ar: 'رقم السجل' },
  name: { en: 'Name', ar: 'الاسم' },
  record: { en: 'Record', ar: 'القيد' },
  date: { en: 'Date', ar: 'التاريخ' },
  until: { en: 'Until', ar: 'حتى' },
  amount: { en: 'Amount', ar: 'المقدار' },
  by: { en: 'By', ar: 'بواسطة' },
};

/** Of two columns that could be the same one, the one named earlier here is read. */
const otherHeadings: Partial<Record<Column, string>> = {
  aspect: 'aspects, aspect name, life area, area, category, الجوانب, اسم الجانب, المجال, المحور',
  goal: 'goals, goal name, objective, objectives, الأهداف, اسم الهدف',
  action: `actions, action name, action item, task, tasks, task name, activity, step, measure,
    الإجراء, الإجراءات, اسم الإجراء, المهام, النشاط, الخطوة`,
  quantity: 'qty, amount, count, العدد',
  weight: 'points, النقاط',
  executor: `executors, assignee, assigned to, responsible, owner, who,
    المسؤول, المسئول, المكلف, اسم المنفذ`,
  startDate: `start, starts, start on, starts on, begin, begin date, from,
    تاريخ البداية, تاريخ البدأ, البداية, البدء, من`,
  endDate: `end, ends, end on, ends on, due date, due, deadline, finish date, finish, to,
    تاريخ النهاية, تاريخ الاستحقاق, الموعد النهائي, النهاية, الانتهاء, إلى`,
  status: 'state, done, completed, complete, حالة الإنجاز, حالة التنفيذ, الإنجاز, منجز, مكتمل, تم',
  note: 'notes, comment, comments, remarks, description, ملاحظات, ملحوظة, تعليق, الوصف',
};

export interface Heading {
  column: Column;
  /** 0 for the export's own heading. */
  rank: number;
}

const known = new Map<string, Heading>(
  [...columns, ...moreColumns].flatMap((column) => [
    ...(otherHeadings[column]?.split(',') ?? []).map(
      (name, at) => [wordKey(name), { column, rank: at + 1 }] as const,
    ),
    ...Object.values(headings[column]).map((name) => [wordKey(name), { column, rank: 0 }] as const),
  ]),
);

/** Also knows "Weight (points)" and "Goal / الهدف". */
export function headingOf(text: string): Heading | undefined {
  if (text.length > 80) return undefined;
  const whole = known.get(wordKey(text));
  if (whole) return whole;
  const parts = text.replace(/\(.*?\)|\[.*?\]/g, '').split(/[/|\n]| - /);
  const found = parts.map((part) => known.get(wordKey(part))).find(Boolean);
  return found && { ...found, rank: found.rank + 0.5 };
}

export function columnsAmong(texts: string[]): Set<Column> {
  return new Set(texts.flatMap((text) => headingOf(text)?.column ?? []));
}
