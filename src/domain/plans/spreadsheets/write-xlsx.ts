import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { type CellObject, utils, type WorkSheet, write } from 'xlsx';
import type { CalendarDate } from '../../calendar-date.ts';
import { directionOf, type Locale } from '../../locale.ts';
import { columns, type HeadedColumn, headings, logColumns, moreColumns } from './columns.ts';
import { toSerial } from './dates.ts';
import { logRowsOf, logWords } from './log-sheet.ts';
import { namesakesCheck } from './namesakes.ts';
import type { SheetAction, SheetPlan } from './outline.ts';
import { factorsCell, repeatCell } from './schedule-cells.ts';
import { columnLetter, NAMESAKES_PROPERTY, type Namesakes } from './sheet.ts';
import { statusWords } from './statuses.ts';
import { nameKey } from './words.ts';
import { styledSheet, styles } from './xlsx-look.ts';

export interface Export {
  plan: SheetPlan;
  locale: Locale;
  userName: string;
  /** Says which filter left actions out, if one did. */
  filterText?: string;
}

type Cells = CellObject[];

const COLUMN_WIDTH = 20;
const TITLE_HEIGHT = 28;
const EMPTY: CellObject = { t: 'z' };

/** Always a string cell, so that "=1+1" is no formula. The format reads _x0041_ as an escape. */
function text(value: string | null | undefined): CellObject {
  return value ? { t: 's', v: value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') } : EMPTY;
}

function number(value: number | null | undefined): CellObject {
  return typeof value === 'number' ? { t: 'n', v: value } : EMPTY;
}

/** Counted from the calendar date, so that no time zone can move it. */
function date(value: CalendarDate | null | undefined): CellObject {
  const serial = value ? toSerial(value) : undefined;
  return serial ? { t: 'n', v: serial } : text(value);
}

type Extra = (typeof moreColumns)[number];

function extraCells(action: SheetAction, logNumber: number | undefined): Record<Extra, CellObject> {
  return {
    completedOn: date(action.completedOn),
    weightFactors: text(factorsCell(action.weightFactors)),
    unit: text(action.unit),
    repeat: text(repeatCell(action.repeat)),
    repeatFrom: date(action.repeatFrom),
    remindAt: text(action.remindAt),
    logNumber: number(logNumber),
  };
}

function usualCells(action: SheetAction, locale: Locale): Cells {
  return [
    text(action.name),
    number(action.quantity),
    number(action.weight),
    text(action.executor),
    date(action.startDate),
    date(action.endDate),
    text(statusWords[locale][action.complete ? 'complete' : 'open']),
    text(action.note),
  ];
}

/** The second sheet's rows, and the number that ties each action to its own. */
function logOf(
  actions: SheetAction[],
  locale: Locale,
): { rows: Cells[]; numbers: Map<SheetAction, number> } {
  const rows = [logColumns.map((column) => text(headings[column][locale]))];
  const numbers = new Map<SheetAction, number>();
  for (const action of actions) {
    for (const row of logRowsOf(action, locale)) {
      if (!numbers.has(action)) numbers.set(action, numbers.size + 1);
      const whose = [number(numbers.size), text(action.name), text(row.record)];
      rows.push([
        ...whose,
        date(row.date),
        date(row.until),
        number(row.amount),
        text(row.repeat),
        text(row.by),
      ]);
    }
  }
  return { rows, numbers };
}

/** Adds a row for each action, and one for each aspect or goal that has none. */
function addPlan(
  rows: Cells[],
  plan: SheetPlan,
  cellsOf: (action: SheetAction) => Cells,
): Namesakes {
  const namesakes: Omit<Namesakes, 'check'> = { aspects: [], goals: [] };
  const namesAt = new Map<number, string[]>();
  const add = (names: string[], action?: SheetAction): void => {
    const row = rows.push([...names.map(text), ...(action ? cellsOf(action) : [])]);
    namesAt.set(row, action ? [...names, action.name] : names);
  };
  const aspectNames = new Set<string>();
  for (const aspect of plan.aspects) {
    if (aspectNames.has(nameKey(aspect.name))) namesakes.aspects.push(rows.length + 1);
    aspectNames.add(nameKey(aspect.name));
    if (aspect.goals.length === 0) add([aspect.name]);
    const goalNames = new Set<string>();
    for (const goal of aspect.goals) {
      if (goalNames.has(nameKey(goal.name))) namesakes.goals.push(rows.length + 1);
      goalNames.add(nameKey(goal.name));
      const place = [aspect.name, goal.name];
      if (goal.actions.length === 0) add(place);
      for (const action of goal.actions) add(place, action);
    }
  }
  return { ...namesakes, check: namesakesCheck(namesakes, (row) => namesAt.get(row) ?? []) };
}

/** Excel refuses a sheet's name that is long, has certain marks, or is "History". */
function sheetName(planName: string): string {
  const name = planName
    .replace(/[^\p{L}\p{M}\p{N}-]+|[^\0-\uffff]/gu, ' ')
    .trim()
    .slice(0, 31)
    .trim();
  return /^(history)?$/i.test(name) ? 'Masar' : name;
}

const dated: HeadedColumn[] = [
  'startDate',
  'endDate',
  'completedOn',
  'repeatFrom',
  'date',
  'until',
];

function tableOf(rows: Cells[], headerRow: number, width: number): WorkSheet {
  const end = { r: rows.length - 1, c: width - 1 };
  return {
    '!data': rows,
    '!ref': utils.encode_range({ r: 0, c: 0 }, end),
    '!cols': Array.from({ length: width }, () => ({ width: COLUMN_WIDTH })),
    '!autofilter': { ref: utils.encode_range({ r: headerRow - 1, c: 0 }, end) },
  };
}

export function writeXlsx({ plan, locale, userName, filterText }: Export): Uint8Array<ArrayBuffer> {
  const actions = plan.aspects.flatMap(({ goals }) => goals).flatMap((goal) => goal.actions);
  const log = logOf(actions, locale);
  const extras = new Map(
    actions.map((action) => [action, extraCells(action, log.numbers.get(action))]),
  );
  const further = moreColumns.filter((column) =>
    [...extras.values()].some((cells) => cells[column] !== EMPTY),
  );
  const all = [...columns, ...further];
  const titles = [plan.name, userName, ...(filterText ? [filterText] : [])];
  const rows: Cells[] = [
    ...titles.map((line) => [text(line)]),
    [],
    all.map((column) => text(headings[column][locale])),
  ];
  const headerRow = rows.length;
  const { aspects, goals, check } = addPlan(rows, plan, (action) => [
    ...usualCells(action, locale),
    ...further.map((column) => extras.get(action)?.[column] ?? EMPTY),
  ]);
  const name = sheetName(plan.name);
  const book = utils.book_new(
    {
      ...tableOf(rows, headerRow, all.length),
      '!rows': [{ hpt: TITLE_HEIGHT }],
      '!merges': titles.map((_, r) => ({ s: { r, c: 0 }, e: { r, c: columns.length - 1 } })),
    },
    name,
  );
  const looks: [headerRow: number, columns: readonly HeadedColumn[]][] = [[headerRow, all]];
  if (log.numbers.size > 0) {
    const logName = logWords.sheet[locale];
    // Excel takes two names that differ only in case for one.
    const isTaken = name.toLowerCase() === logName.toLowerCase();
    utils.book_append_sheet(
      book,
      tableOf(log.rows, 1, logColumns.length),
      isTaken ? `${logName} 2` : logName,
    );
    looks.push([1, logColumns]);
  }
  book.Workbook = { Views: [{ RTL: directionOf(locale) === 'rtl' }] };
  if (aspects.length + goals.length > 0) {
    book.Custprops = { [NAMESAKES_PROPERTY]: JSON.stringify([aspects, goals, check]) };
  }

  const parts = unzipSync(new Uint8Array(write(book, { type: 'array', bookSST: true })));
  for (const [at, [row, shown]] of looks.entries()) {
    const path = `xl/worksheets/sheet${at + 1}.xml`;
    const dateColumns = shown.flatMap((column, index) =>
      dated.includes(column) ? columnLetter(index) : [],
    );
    parts[path] = strToU8(
      styledSheet(strFromU8(parts[path] ?? new Uint8Array()), row, dateColumns),
    );
  }
  return zipSync({ ...parts, 'xl/styles.xml': strToU8(styles(locale)) });
}
