import type { Locale } from '../../locale.ts';
import { oneOf, wordKey } from './words.ts';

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

/** Other sheets have these, and an export never does. */
const otherColumns = ['progress', 'timeZone'] as const;

/** Only a known layout has these. `when` holds a day or a schedule, and `times` in `inDays` a quota. */
const layoutColumns = [
  'rowKind',
  'parent',
  'archived',
  'when',
  'times',
  'inDays',
  'targetKind',
] as const;

/** What she can say that a column is. */
export const choosableColumns = [
  ...columns,
  'progress',
  'completedOn',
  'repeat',
  'remindAt',
  'unit',
  'timeZone',
] as const;

export const allColumns = [...columns, ...moreColumns, ...otherColumns, ...layoutColumns];

export type HeadedColumn = (
  typeof columns | typeof moreColumns | typeof logColumns | typeof otherColumns
)[number];
export type Column = HeadedColumn | (typeof layoutColumns)[number];

/** These belong to the file format, so they are not in the catalogues, where wording may change. */
export const headings: Record<HeadedColumn, Record<Locale, string>> = {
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
  progress: { en: 'Progress', ar: 'التقدّم' },
  timeZone: { en: 'Time Zone', ar: 'المنطقة الزمنية' },
  name: { en: 'Name', ar: 'الاسم' },
  record: { en: 'Record', ar: 'القيد' },
  date: { en: 'Date', ar: 'التاريخ' },
  until: { en: 'Until', ar: 'حتى' },
  amount: { en: 'Amount', ar: 'المقدار' },
  by: { en: 'By', ar: 'بواسطة' },
};

/** Of two columns that could be the same one, the one named earlier here is read. */
const otherHeadings: Partial<Record<Column, string>> = {
  aspect:
    'aspects, aspect name, life area, area, category, الجوانب, اسم الجانب, المجال, المحور, life areas, areas, الفئة, التصنيف',
  goal: 'goals, goal name, objective, objectives, الأهداف, اسم الهدف, smart goal, goal title',
  action: `actions, action name, action item, task, tasks, task name, activity, step, measure,
    الإجراء, الإجراءات, اسم الإجراء, المهام, النشاط, الخطوة, action items, action step, action steps, steps,
    task title, to do, to dos, اسم المهمة, الخطوات`,
  quantity: 'qty, amount, count, العدد',
  weight: 'points, النقاط',
  executor: `executors, assignee, assigned to, responsible, owner, who, assignees, task owner, lead,
    المسؤول, المسئول, المكلف, اسم المنفذ`,
  startDate: `start, starts, start on, starts on, begin, begin date, from,
    تاريخ البداية, تاريخ البدأ, البداية, البدء, من`,
  endDate: `end, ends, end on, ends on, due date, due, deadline, finish date, finish, to,
    تاريخ النهاية, تاريخ الاستحقاق, الموعد النهائي, النهاية, الانتهاء, إلى, due on, due by,
    target date, by when, التاريخ المستهدف, تاريخ التسليم`,
  status:
    'state, done, completed, complete, حالة الإنجاز, حالة التنفيذ, الإنجاز, منجز, مكتمل, تم, achieved, finished, task status',
  progress:
    'percent complete, percent done, pct of task complete, completion, نسبة الإنجاز, نسبة التقدم',
  completedOn: `completed at, completed date, date completed, done on, date done, finished on,
    date achieved, completion date, تاريخ الإكمال`,
  repeat: 'repeat, repeats, recurrence, recurring, frequency, التكرار',
  timeZone: 'tz',
  note: 'notes, comment, comments, remarks, description, ملاحظات, ملحوظة, تعليق, الوصف',
};

/** Words that often mean something else, and so are read only where no column has a better one. */
const looseHeadings: Partial<Record<Column, string>> = {
  aspect: 'project, projects, folder, المشروع',
  goal: 'section, list, bucket, phase, milestone, المرحلة, القسم, القائمة',
  action:
    'title, name, subject, item, habit, summary, task description, العنوان, الاسم, البند, العادة',
  endDate: 'date, dates, when, timeline, التاريخ, الموعد',
};
const LOOSE_RANK = 100;

/** Headings that say nothing about when a thing is due or whether it is done, whatever is below them. */
export const isSpareHeading =
  oneOf(`id, no, number, task id, created, created at, created on, created time,
  created date, date created, date added, modified, last modified, updated, last updated, last edited time,
  all day, is all day, م, الرقم, تاريخ الإنشاء, تاريخ الإضافة, آخر تعديل`);

/** What sheets of goals often have beside them, and is not their actions. */
export const describesGoal =
  oneOf(`priority, tags, why, motivation, reward, obstacles, resources, metric, target,
  specific, measurable, achievable, relevant, time bound, الأولوية, السبب, الدافع, المكافأة, العوائق, المؤشر`);

/** With no status beside it, such a column may as well hold the day that is aimed at. */
export const mayBeAimedAt = oneOf('completion date, تاريخ الإنجاز, تاريخ الإكمال');

export interface Heading {
  column: Column;
  /** 0 for the export's own heading. */
  rank: number;
  isLoose?: boolean;
}

const known = new Map<string, Heading>(
  [...columns, ...moreColumns, ...otherColumns].flatMap((column) => [
    ...(looseHeadings[column]?.split(',') ?? []).map(
      (name, at) => [wordKey(name), { column, rank: LOOSE_RANK + at, isLoose: true }] as const,
    ),
    ...(otherHeadings[column]?.split(',') ?? []).map(
      (name, at) => [wordKey(name), { column, rank: at + 1 }] as const,
    ),
    ...Object.values(headings[column]).map((name) => [wordKey(name), { column, rank: 0 }] as const),
  ]),
);

/** Also knows "Weight (points)" and "Goal / الهدف". */
export function headingOf(text: string): Heading | undefined {
  if (text.length > 80) return undefined;
  const whole = known.get(wordKey(text.replace(/^% ?(?=\p{L})/u, 'percent ')));
  if (whole) return whole;
  const parts = text.replace(/\(.*?\)|\[.*?\]/g, '').split(/[/|\n]| - /);
  const found = parts.map((part) => known.get(wordKey(part))).find(Boolean);
  return found && { ...found, rank: found.rank + 0.5 };
}
