import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { asAppError } from '../../app-error.ts';
import { limits } from '../../limits.ts';
import { type BadCell, CellReader } from './cell-reader.ts';
import { type Choices, type Doubts, settleDateOrder, settleDecimalMark } from './conventions.ts';
import { entriesOf, someOf, textsIn } from './entries.ts';
import { findHeaderRow, headerOf } from './header.ts';
import { type Log, logHeaderOf, readLogs } from './log-sheet.ts';
import { outlineOf, type SheetPlan } from './outline.ts';
import { inspectFile, readFile } from './read-file.ts';
import { excerpt, type Row, type Sheet, unreadable } from './sheet.ts';

const MOST_BAD_CELLS = 50;

export interface Refusal {
  outcome: 'refused';
  reasons: MessageDescriptor[];
}

type Outcome =
  | Refusal
  | { outcome: 'bad-cells'; badCells: BadCell[]; count: number }
  /** One of the doubts needs an answer. */
  | { outcome: 'question' }
  | { outcome: 'plan'; plan: SheetPlan; notes: MessageDescriptor[] };

/** Plain data, which a worker can post. `sheets` names those that hold a table of actions. */
export type Reading = Outcome & { sheets: string[]; doubts: Doubts };

/** The title above the headings, or else the file's name. In CSV, "#" starts a comment. */
function nameOf({ rows, csv }: Sheet, headerRow: Row, fileName: string): string {
  const above = rows.slice(0, rows.indexOf(headerRow)).filter(({ cells }) => cells.size === 1);
  const title = above
    .flatMap(({ cells }) => [...cells.values()])
    .find(({ type, text }) => type !== 'error' && !(csv && text.startsWith('#')));
  const name = title?.text ?? (fileName.replace(/\.\w+$/, '').trim() || fileName);
  return [...name].slice(0, limits.line).join('').trim();
}

function missingColumnNotes(headerRow: Row): MessageDescriptor[] {
  const { indexes } = headerOf(headerRow);
  return [
    ...(indexes.has('aspect')
      ? []
      : [msg`There is no Aspect column, so everything is in one aspect.`]),
    ...(indexes.has('goal') ? [] : [msg`There is no Goal column, so each aspect has one goal.`]),
  ];
}

function readSheet(
  sheet: Sheet,
  headerRow: Row,
  fileName: string,
  choices: Choices,
  logSheet: Sheet | undefined,
): Outcome & { doubts: Doubts } {
  const { entries, notes: leftOut } = entriesOf(sheet, headerRow);
  const order = settleDateOrder(
    textsIn(entries, ['startDate', 'endDate', 'completedOn', 'repeatFrom']),
    choices.dateOrder,
  );
  const numbers = textsIn(entries, ['quantity', 'weight']);
  const mark = settleDecimalMark(numbers, choices.decimalMark, sheet.csv?.separator);
  const doubts = { dateOrder: order.doubt, decimalMark: mark };
  if (Object.values(doubts).some((doubt) => doubt && !doubt.way))
    return { outcome: 'question', doubts };

  // The defaults are used only when no cell is ambiguous.
  const ways = [order.way ?? 'day-first', mark?.way ?? 'point'] as const;
  const [read, readLog] = [new CellReader(...ways), new CellReader(...ways)];
  const logHeader = logSheet && logHeaderOf(logSheet);
  const logs = logHeader ? readLogs(logSheet, logHeader, readLog) : new Map<string, Log>();
  const { plan, notes } = outlineOf(nameOf(sheet, headerRow, fileName), entries, sheet, read, logs);
  const badCells = [
    ...read.badCells,
    ...readLog.badCells.map((cell) => ({ ...cell, sheet: logSheet?.name })),
  ];
  if (badCells.length > 0) {
    const shown = badCells.slice(0, MOST_BAD_CELLS);
    return { outcome: 'bad-cells', badCells: shown, count: badCells.length, doubts };
  }
  const limit = limits.planActions;
  const goals = plan.aspects.flatMap((aspect) => aspect.goals);
  if (goals.reduce((sum, goal) => sum + goal.actions.length, 0) > limit) {
    throw unreadable(msg`The most actions a plan can hold is ${limit}.`);
  }
  const all = [
    ...sheet.notes,
    ...missingColumnNotes(headerRow),
    ...leftOut,
    ...read.notes.values(),
    ...notes,
  ];
  if (plan.aspects.length === 0)
    all.push(msg`There is nothing below the headings, so the plan is empty.`);
  return { outcome: 'plan', plan, notes: all, doubts };
}

/** Reads a .xlsx or .csv file as a plan: all of it, or none. */
export async function readPlan(
  bytes: Uint8Array,
  fileName: string,
  choices: Choices = {},
): Promise<Reading> {
  let sheets: string[] = [];
  let encoding;
  try {
    encoding = inspectFile(bytes, choices.encoding);
    if (encoding && !encoding.way) return { outcome: 'question', sheets, doubts: { encoding } };
    const all = await readFile(bytes, encoding?.way);
    const logSheet = all.find(logHeaderOf);
    const tables = all.flatMap((sheet) => {
      const headerRow = sheet !== logSheet && findHeaderRow(sheet.rows);
      return headerRow ? [{ sheet, headerRow }] : [];
    });
    if (tables.length === 0) {
      throw unreadable(
        msg`No row of headings with an Action column was found. Name the columns Aspect, Goal and Action.`,
      );
    }
    sheets = tables.map(({ sheet }) => sheet.name);
    const table = tables.find(({ sheet }) => sheet.name === (choices.sheet ?? sheets[0]));
    if (!table) {
      const name = excerpt(choices.sheet ?? '');
      throw unreadable(msg`The file has no sheet “${name}” with a table of actions.`);
    }
    const names = someOf(sheets.filter((name) => name !== table.sheet.name));
    if (names) table.sheet.notes.push(msg`Sheets left out: ${names}`);
    const result = readSheet(table.sheet, table.headerRow, fileName, choices, logSheet);
    return { ...result, sheets, doubts: { ...result.doubts, encoding } };
  } catch (error) {
    const reasons = [asAppError(error).text].flat();
    return { outcome: 'refused', reasons, sheets, doubts: { encoding } };
  }
}
