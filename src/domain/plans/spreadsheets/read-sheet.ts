import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { limits } from '../../limits.ts';
import { charactersOf } from '../../text/characters.ts';
import { type BadCell, CellReader } from './cell-reader.ts';
import { settleStatuses } from './completion.ts';
import {
  type Choices,
  type ColumnUse,
  type Device,
  type Doubts,
  isSettled,
  lacksActions,
  settleDateOrder,
  settleDecimalMark,
} from './conventions.ts';
import { aboutRows, entriesOf, someOf, textsIn } from './entries.ts';
import { historyOf, isHistory } from './habit-history.ts';
import { guessedHeaderRow, type Header, knownHeaderRow, layoutIn, noHeadings } from './header.ts';
import type { Layout } from './layouts.ts';
import { linesOf } from './lines.ts';
import { type Log, logHeaderOf, readLogs } from './log-sheet.ts';
import { mappingOf } from './mapping.ts';
import { outlineOf, type SheetPlan } from './outline.ts';
import { withoutOverflows } from './overflow.ts';
import { phasesIn, settlePlaces } from './places.ts';
import { columnLetter, excerpt, type Row, type Sheet, unreadable } from './sheet.ts';
import { oneOf } from './words.ts';

const MOST_BAD_CELLS = 50;
/** How many rows are offered as the headings. */
const OFFERED_ROWS = 10;

export type Outcome =
  | { outcome: 'bad-cells'; badCells: BadCell[]; count: number }
  /** One of the doubts needs an answer. */
  | { outcome: 'question' }
  | { outcome: 'plan'; plan: SheetPlan; notes: MessageDescriptor[] };

export interface Source {
  sheet: Sheet;
  /** The file's other sheets, which may hold its history. */
  others: Sheet[];
  fileName: string;
}

const labelsTitle = oneOf('plan name, project name, project title, اسم الخطة, اسم المشروع');

/** The title above the headings, or else the file's name. In CSV, "#" starts a comment. */
function nameOf(above: Row[], { sheet, fileName }: Source, layout: Layout | undefined): string {
  const rows = above.map(({ cells }) => [...cells.values()]);
  const labelled = rows.find(([label, value]) => value && labelsTitle(label?.text ?? ''))?.[1];
  // What an app writes above its headings is about the export.
  const title = rows
    .flatMap((cells) => (cells.length === 1 && !layout ? cells : []))
    .find(({ type, text }) => type !== 'error' && !(sheet.csv && text.startsWith('#')));
  const name = (title ?? labelled)?.text ?? (fileName.replace(/\.\w+$/, '').trim() || fileName);
  return charactersOf(name).length > limits.line
    ? charactersOf(name).slice(0, limits.line).join('').trim()
    : name;
}

function headerRowOf({ rows }: Sheet, chosen: number | undefined): Row {
  if (chosen === undefined) return knownHeaderRow(rows) ?? guessedHeaderRow(rows);
  const row = [noHeadings, ...rows].find(({ number }) => number === chosen);
  if (!row) throw unreadable(msg`Row ${chosen} is empty, so it cannot hold the headings.`);
  return row;
}

function columnNotes(
  { row, indexes }: Header,
  uses: ColumnUse[],
  hasGoals: boolean,
): MessageDescriptor[] {
  const unused = uses.filter(({ field }) => field === 'none');
  const names = someOf(unused.map(({ heading, index }) => heading || columnLetter(index)));
  return [
    row.number === 0 && msg`The sheet has no headings, so every row was read as an action.`,
    !indexes.has('aspect') && msg`There is no Aspect column, so everything is in one aspect.`,
    !hasGoals && msg`There is no Goal column, so each aspect has one goal.`,
    names !== '' && msg`Columns left out: ${names}`,
  ].filter((note) => note !== false);
}

/** Reads one sheet as a plan, or says what must be answered or corrected first. */
export function readSheet(
  source: Source,
  choices: Choices,
  device: Device,
): Outcome & { doubts: Doubts } {
  const { sheet, others } = source;
  const headerRow = headerRowOf(sheet, choices.headerRow);
  const above = sheet.rows.filter(({ number }) => number < headerRow.number);
  const below = sheet.rows.filter(({ number }) => number > headerRow.number);
  const layout = layoutIn(headerRow);
  const { header, uses } = mappingOf(
    headerRow,
    below,
    layout,
    choices.columns,
    sheet.csv?.widths.get(headerRow.number),
  );
  const offered = [...new Set([...sheet.rows.slice(0, OFFERED_ROWS), headerRow])]
    .filter(({ number }) => number > 0)
    .map(({ number, cells }) => ({
      number,
      text: excerpt(someOf([...cells.values()].map(({ text }) => text))),
    }));
  const table = { app: layout?.app, headerRow: headerRow.number, rows: offered, columns: uses };
  if (lacksActions(table)) return { outcome: 'question', doubts: { table } };

  const { entries, notes: leftOut } = entriesOf(below, header, layout);
  const phases = phasesIn(entries);
  const bareRows = phases.length > 0 ? (choices.bareRows ?? 'goals') : undefined;
  const asGoals = bareRows === 'goals' ? phases : [];
  for (const phase of asGoals) phase.opensGoal = true;
  const { meanings, doubts: statuses } = settleStatuses(entries, layout, choices.statuses);
  const {
    places,
    way: emptyCells,
    notes: continued,
  } = settlePlaces(entries, layout, choices.emptyCells);
  const histories = new Map(
    entries.map((entry) => [
      entry,
      header.indexes.has('times') ? historyOf(entry, others.filter(isHistory)) : undefined,
    ]),
  );
  const days = [...histories.values()].flatMap((history) => history?.entries ?? []);
  // An app writes all its dates one way, so those that are left out can tell which.
  const spareDates = (layout ? below : []).flatMap(({ cells }) =>
    [...cells.values()].map(({ text }) => text),
  );
  const order = settleDateOrder(
    [
      ...textsIn(entries, ['startDate', 'endDate', 'when', 'completedOn', 'repeatFrom']),
      ...textsIn(days, ['date']),
    ],
    choices.dateOrder,
    { texts: spareDates, usual: sheet.csv ? undefined : layout?.dateOrder },
  );
  const numbers = textsIn(entries, ['quantity', 'weight']);
  const decimalMark = settleDecimalMark(numbers, choices.decimalMark, sheet.csv?.separator);
  const doubts = { table, statuses, emptyCells, bareRows, dateOrder: order.doubt, decimalMark };
  if (!isSettled(doubts)) return { outcome: 'question', doubts };

  // The defaults are used only when no cell is ambiguous.
  const read = new CellReader(
    order.way ?? 'day-first',
    decimalMark?.way ?? 'point',
    device.timeZone,
  );
  const logSheet = others.find(logHeaderOf);
  const logHeader = logSheet && logHeaderOf(logSheet);
  const logs = logHeader
    ? readLogs(logSheet, logHeader, read.forSheet(logSheet.name))
    : new Map<string, Log>();
  const settled = { read, layout, today: device.today, places, meanings, logs, histories };
  const { lines, notes: rowNotes } = linesOf(withoutOverflows(entries, sheet, read), settled);
  if (read.badCells.length > 0) {
    const badCells = read.badCells.toSorted(
      (a, b) => Number(Boolean(a.sheet)) - Number(Boolean(b.sheet)) || a.row - b.row,
    );
    return {
      outcome: 'bad-cells',
      badCells: badCells.slice(0, MOST_BAD_CELLS),
      count: badCells.length,
      doubts,
    };
  }
  const limit = limits.planActions;
  if (lines.filter(({ action }) => action).length > limit) {
    throw unreadable(msg`The most actions a plan can hold is ${limit}.`);
  }
  const { plan, notes: outlineNotes } = outlineOf(nameOf(above, source, layout), lines, sheet);
  const notes = [
    ...sheet.notes,
    ...columnNotes(
      header,
      uses,
      header.indexes.has('goal') || entries.some(({ opensGoal }) => opensGoal),
    ),
    ...leftOut,
    ...aboutRows(
      asGoals.map(({ row }) => row.number),
      (rows) => msg`Rows with only a name were read as goals. Row numbers: ${rows}`,
    ),
    ...continued,
    ...read.notes.values(),
    ...outlineNotes,
    ...rowNotes,
  ];
  if (plan.aspects.length === 0)
    notes.push(msg`There is nothing below the headings, so the plan is empty.`);
  return { outcome: 'plan', plan, notes, doubts };
}
