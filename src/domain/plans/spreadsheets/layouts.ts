import type { Column } from './columns.ts';
import type { DateOrder } from './dates.ts';
import type { Meaning } from './statuses.ts';
import { bracketedNames, escapedLines, jsonTexts, type Tidy, without } from './tidy-cells.ts';
import { wordKey } from './words.ts';

/** How another app lays out its export. Headings are parted by commas. */
export interface Layout {
  app: string;
  /** A sheet is this app's if it has all of these headings. */
  marks: string;
  /** Of several headings the first that the sheet has is read, but every one of a note's. */
  columns: Partial<Record<Column, string>>;
  /** Other headings, which look like dates or completion and are neither. */
  spare?: string;
  /** What its own status words mean. With `archived`, that is the meaning of a row so flagged. */
  statuses?: Record<string, Meaning>;
  /** Rows that are no actions, by the word in their `rowKind` column. */
  rowKinds?: Record<string, 'goal' | 'note' | 'nothing'>;
  tidy?: Partial<Record<Column, Tidy>>;
  /** Of the dates that it writes as text in a workbook, which saving it again leaves as they are. */
  dateOrder?: DateOrder;
  /** Whether a goal called Done says that its actions are. */
  goalsAreStatuses?: boolean;
}

export const layouts: Layout[] = [
  {
    app: 'Todoist',
    marks: 'type, content, indent',
    columns: {
      rowKind: 'type',
      action: 'content',
      note: 'description',
      executor: 'responsible',
      when: 'date',
      endDate: 'deadline',
      timeZone: 'timezone',
    },
    spare: 'priority, indent, date lang, deadline lang, duration, is collapsed',
    rowKinds: { section: 'goal', note: 'note', meta: 'nothing' },
    tidy: { executor: without(/ \(\d+\)$/) },
  },
  {
    app: 'TickTick',
    marks: 'list name, title, content, status',
    columns: {
      aspect: 'folder name',
      goal: 'list name',
      action: 'title',
      note: 'content',
      startDate: 'start date',
      endDate: 'due date',
      repeat: 'repeat',
      status: 'status',
      completedOn: 'completed time',
      timeZone: 'timezone',
    },
    spare: 'is check list, is floating, priority, order, column name, column order, parentid',
    statuses: { '2': 'done', '-1': 'skip' },
    tidy: { repeat: without(/;TT_\w+=[^;]*/g) },
  },
  {
    app: 'Microsoft Planner',
    marks: 'task name, assigned to, late',
    columns: {
      goal: 'bucket name, bucket',
      action: 'task name',
      status: 'progress, status',
      executor: 'assigned to',
      startDate: 'start date',
      endDate: 'due date',
      completedOn: 'completed date',
      note: 'description, notes, checklist items',
    },
    spare: 'late, is recurring, completed by, completed checklist items',
    dateOrder: 'month-first',
  },
  {
    // It has no export of its own: its lists are Outlook's tasks.
    app: 'Microsoft To Do',
    marks: 'subject, due date, date completed',
    columns: {
      goal: 'categories',
      action: 'subject',
      startDate: 'start date',
      endDate: 'due date',
      completedOn: 'date completed',
      status: 'status',
      progress: '% complete',
      note: 'notes',
    },
    spare: 'reminder on/off, reminder date, private, total work, actual work',
  },
  {
    app: 'Asana',
    marks: 'task id, name, completed at',
    columns: {
      aspect: 'projects',
      goal: 'section/column, column',
      action: 'name',
      executor: 'assignee',
      startDate: 'start date',
      endDate: 'due date',
      completedOn: 'completed at',
      note: 'notes',
      parent: 'parent task',
    },
    spare: 'task progress',
  },
  {
    app: 'Trello',
    marks: 'card name, list name',
    columns: {
      aspect: 'board name',
      goal: 'list name',
      action: 'card name',
      note: 'card description',
      executor: 'members',
      startDate: 'start date',
      endDate: 'due date',
      status: 'due complete',
      archived: 'archived',
    },
    spare: `last activity date, due reminder, attachment count, vote count, comment count,
      checklist item total count, checklist item completed count`,
    statuses: { archived: 'skip' },
    goalsAreStatuses: true,
  },
  {
    app: 'ClickUp',
    marks: 'task id, task name, task content',
    columns: {
      aspect: 'folder name, folder name/path, space name',
      goal: 'list name',
      action: 'task name',
      status: 'status',
      executor: 'assignees',
      startDate: 'start date, start date text',
      endDate: 'due date, due date text',
      completedOn: 'date done, date closed',
      note: 'task content, checklists, comments',
    },
    spare: 'date created text, date updated, priority, assigned comments',
    tidy: {
      aspect: (text) => without(/^(hidden|null)$/)(bracketedNames(text)),
      executor: bracketedNames,
      note: (text) => escapedLines(jsonTexts(text)),
    },
  },
  ...['frequencynumerator', 'numrepetitions'].map((times) => ({
    app: 'Loop Habit Tracker',
    marks: `position, name, ${times}`,
    columns: {
      logNumber: 'position',
      action: 'name',
      note: 'question, description',
      times,
      inDays: 'frequencydenominator, interval',
      unit: 'unit',
      quantity: 'target value',
      targetKind: 'target type',
      archived: 'archived',
    },
    spare: 'type',
  })),
];

export const keysOf = (headings = ''): string[] => headings.split(',').map(wordKey).filter(Boolean);

const marked = layouts.map((layout) => ({ layout, marks: keysOf(layout.marks) }));

export function layoutOf(headings: string[]): Layout | undefined {
  const keys = new Set(headings.filter((text) => text.length < 80).map(wordKey));
  return marked.find(({ marks }) => marks.every((mark) => keys.has(mark)))?.layout;
}
