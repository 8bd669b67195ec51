import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { type CellObject, utils, write } from 'xlsx';
import type { CalendarDate } from '../../calendar-date.ts';
import { directionOf, type Locale } from '../../locale.ts';
import { columns, headings } from './columns.ts';
import { toSerial } from './dates.ts';
import { namesakesCheck } from './namesakes.ts';
import type { SheetAction, SheetPlan } from './outline.ts';
import { NAMESAKES_PROPERTY, type Namesakes } from './sheet.ts';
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

function number(value: number | null): CellObject {
  return value === null ? EMPTY : { t: 'n', v: value };
}

/** Counted from the calendar date, so that no time zone can move it. */
function date(value: CalendarDate | null): CellObject {
  const serial = value ? toSerial(value) : undefined;
  return serial ? { t: 'n', v: serial } : text(value);
}

function actionCells(action: SheetAction, locale: Locale): Cells {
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

/** Adds a row for each action, and one for each aspect or goal that has none. */
function addPlan(rows: Cells[], plan: SheetPlan, locale: Locale): Namesakes {
  const namesakes: Omit<Namesakes, 'check'> = { aspects: [], goals: [] };
  const namesAt = new Map<number, string[]>();
  const add = (names: string[], action?: SheetAction): void => {
    const row = rows.push([...names.map(text), ...(action ? actionCells(action, locale) : [])]);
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

export function writeXlsx({ plan, locale, userName, filterText }: Export): Uint8Array<ArrayBuffer> {
  const titles = [plan.name, userName, ...(filterText ? [filterText] : [])];
  const rows: Cells[] = [
    ...titles.map((line) => [text(line)]),
    [],
    columns.map((column) => text(headings[column][locale])),
  ];
  const headerRow = rows.length;
  const { aspects, goals, check } = addPlan(rows, plan, locale);
  const end = { r: rows.length - 1, c: columns.length - 1 };
  const book = utils.book_new(
    {
      '!data': rows,
      '!ref': utils.encode_range({ r: 0, c: 0 }, end),
      '!cols': columns.map(() => ({ width: COLUMN_WIDTH })),
      '!rows': [{ hpt: TITLE_HEIGHT }],
      '!merges': titles.map((_, r) => ({ s: { r, c: 0 }, e: { r, c: end.c } })),
      '!autofilter': { ref: utils.encode_range({ r: headerRow - 1, c: 0 }, end) },
    },
    sheetName(plan.name),
  );
  book.Workbook = { Views: [{ RTL: directionOf(locale) === 'rtl' }] };
  if (aspects.length + goals.length > 0) {
    book.Custprops = { [NAMESAKES_PROPERTY]: JSON.stringify([aspects, goals, check]) };
  }

  const parts = unzipSync(new Uint8Array(write(book, { type: 'array', bookSST: true })));
  const path = 'xl/worksheets/sheet1.xml';
  const xml = styledSheet(strFromU8(parts[path] ?? new Uint8Array()), headerRow);
  return zipSync({ ...parts, [path]: strToU8(xml), 'xl/styles.xml': strToU8(styles(locale)) });
}
