import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { type Action, actionFields } from '../plan.ts';
import type { CellReader } from './cell-reader.ts';
import { cellAt, type Entry, someOf } from './entries.ts';
import type { Log } from './log-sheet.ts';
import { namesakesCheck } from './namesakes.ts';
import { factorsIn, repeatIn, timeIn } from './schedule-cells.ts';
import { excerpt, type Sheet } from './sheet.ts';
import { nameKey } from './words.ts';

export type SheetAction = Omit<Action, 'id' | 'completedOn' | 'entries'> &
  Partial<Pick<Action, 'completedOn'>> &
  Log;

export interface SheetGoal {
  name: string;
  actions: SheetAction[];
}

export interface SheetAspect {
  name: string;
  goals: SheetGoal[];
}

/** A plan as a sheet holds it, with no ids. */
export interface SheetPlan {
  name: string;
  aspects: SheetAspect[];
}

/** What the further columns say. An empty cell gives no field. */
function extrasOf(entry: Entry, read: CellReader): Partial<SheetAction> {
  const extras = {
    completedOn: read.date(entry, 'completedOn'),
    weightFactors: read.coded(entry, 'weightFactors', actionFields.weightFactors, factorsIn),
    unit: read.text(entry, 'unit', actionFields.unit),
    repeat: read.coded(entry, 'repeat', actionFields.repeat, repeatIn),
    repeatFrom: read.date(entry, 'repeatFrom'),
    remindAt: read.coded(entry, 'remindAt', actionFields.remindAt, timeIn),
  };
  return Object.fromEntries(Object.entries(extras).filter(([, value]) => value !== null));
}

function detailsOf(entry: Entry, read: CellReader): Omit<SheetAction, 'name'> {
  const details = {
    quantity: read.number(entry, 'quantity', actionFields.quantity),
    weight: read.number(entry, 'weight', actionFields.weight),
    executor: read.text(entry, 'executor', actionFields.executor),
    startDate: read.date(entry, 'startDate'),
    endDate: read.date(entry, 'endDate'),
    complete: read.complete(entry),
    note: read.text(entry, 'note', actionFields.note),
  };
  const { completedOn, ...extras } = extrasOf(entry, read);
  // Only the status says that it is done: some sheets give this heading to the date that is aimed at.
  return { ...details, ...extras, ...(details.complete && completedOn && { completedOn }) };
}

/**
 * For each width of header row, the most fields that a row may have. Some programs end every row
 * but the header with a separator, so the commonest row width is allowed if it is greater.
 */
function allowedWidths(entries: Entry[], { csv }: Sheet): Map<number, number> {
  const tallies = new Map<number, Map<number, number>>();
  for (const { row, header } of csv ? entries : []) {
    const headings = csv?.widths.get(header.row.number) ?? 0;
    const width = Math.max(headings, csv?.widths.get(row.number) ?? 0);
    const tally = tallies.get(headings) ?? new Map([[headings, 1]]);
    tallies.set(headings, tally.set(width, (tally.get(width) ?? 0) + 1));
  }
  return new Map(
    [...tallies].map(([headings, tally]) => {
      const [commonest] = [...tally].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
      return [headings, commonest?.[0] ?? headings];
    }),
  );
}

/** A separator inside a cell that is not quoted pushes the rest of its row along. */
function overflows(
  entry: Entry,
  { csv }: Sheet,
  allowed: Map<number, number>,
  read: CellReader,
): boolean {
  const width = csv?.widths.get(entry.header.row.number) ?? Infinity;
  const tooWide = (csv?.widths.get(entry.row.number) ?? 0) > (allowed.get(width) ?? width);
  if (!tooWide && ![...entry.row.cells.keys()].some((index) => index >= width)) return false;
  const separator = csv?.separator === '\t' ? '⇥' : (csv?.separator ?? '');
  read.refuse(
    entry,
    width,
    msg`The row has more cells than there are headings. Put quotation marks around a cell that holds “${separator}”.`,
  );
  return true;
}

/** Row numbers go stale when rows are inserted, removed or sorted. */
function namesakesMoved(entries: Entry[], { namesakes }: Sheet): boolean {
  if (!namesakes) return false;
  const byRow = new Map(entries.map((entry) => [entry.row.number, entry]));
  const check = namesakesCheck(namesakes, (row) => {
    const entry = byRow.get(row);
    return (['aspect', 'goal', 'action'] as const).map(
      (part) => entry && cellAt(entry, part)?.text,
    );
  });
  return check !== namesakes.check;
}

/**
 * Gathers rows into aspects and goals. An empty aspect or goal cell continues the one above, and a
 * name that comes again further down continues the part that has it.
 */
export function outlineOf(
  name: string,
  entries: Entry[],
  sheet: Sheet,
  read: CellReader,
  logs: Map<string, Log>,
): { plan: SheetPlan; notes: MessageDescriptor[] } {
  const plan: SheetPlan = { name, aspects: [] };
  const allowed = allowedWidths(entries, sheet);
  const moved = namesakesMoved(entries, sheet);
  const marks = moved ? undefined : sheet.namesakes;
  const namesakes = { aspects: new Set(marks?.aspects), goals: new Set(marks?.goals) };
  const byName = new Map<unknown[], Map<string, number>>();
  const firstRows = new Map<unknown, number>();
  const respelled = new Set<number>();
  const backwards: number[] = [];
  const withoutLog: number[] = [];
  const openButDated: number[] = [];

  function partIn<Part extends { name: string }>(
    list: Part[],
    blank: Part,
    row: number,
    apart: boolean,
  ): Part {
    const places = byName.get(list) ?? new Map<string, number>();
    byName.set(list, places);
    const key = nameKey(blank.name);
    const earlier = apart ? undefined : list[places.get(key) ?? -1];
    if (earlier && earlier.name !== blank.name) respelled.add(row);
    if (earlier) return earlier;
    places.set(key, list.push(blank) - 1);
    firstRows.set(blank, row);
    return blank;
  }

  let aspect: SheetAspect | undefined;
  let goal: SheetGoal | undefined;
  for (const entry of entries) {
    if (overflows(entry, sheet, allowed, read)) continue;
    const row = entry.row.number;
    const { indexes } = entry.header;
    // A name that was refused still opens its part, so that the rows below are not blamed for it.
    const nameIn = (column: 'aspect' | 'goal' | 'action'): string | undefined =>
      read.text(entry, column, actionFields.name) ?? cellAt(entry, column)?.text;
    let aspectName = nameIn('aspect');
    let goalName = nameIn('goal');
    const actionName = nameIn('action');
    const details = detailsOf(entry, read);

    if (!aspectName && !aspect && (goalName ?? actionName)) {
      aspectName = name;
      if (indexes.has('aspect')) {
        read.refuse(
          entry,
          'aspect',
          msg`The cell is empty, and there is no aspect above it to continue.`,
        );
      }
    }
    if (aspectName) {
      const blank = { name: aspectName, goals: [] };
      const named = partIn(plan.aspects, blank, row, namesakes.aspects.has(row));
      if (named !== aspect) goal = undefined;
      aspect = named;
    }
    if (!goalName && !goal && actionName) {
      goalName = aspect?.name;
      if (indexes.has('goal')) {
        read.refuse(
          entry,
          'goal',
          msg`The cell is empty, and this aspect has no goal above it to continue.`,
        );
      }
    }
    if (aspect && goalName) {
      goal = partIn(aspect.goals, { name: goalName, actions: [] }, row, namesakes.goals.has(row));
    }
    if (actionName) {
      const number = cellAt(entry, 'logNumber')?.text;
      const log = number ? logs.get(number) : undefined;
      if (number && !log) withoutLog.push(row);
      // A row that was copied does not double the history.
      if (number) logs.delete(number);
      goal?.actions.push({ name: actionName, ...details, ...log });
      const { startDate, endDate, complete } = details;
      if (!complete && cellAt(entry, 'completedOn')) openButDated.push(row);
      if (startDate && endDate && endDate < startDate) backwards.push(row);
    } else if (Object.values(details).some(Boolean)) {
      read.refuse(entry, 'action', msg`The cell is empty, but the row has details of an action.`);
    }
  }

  const notes = [];
  if (moved) {
    notes.push(
      msg`The rows have changed since the export, so any aspects or goals that share a name were joined.`,
    );
  }
  const empty = plan.aspects.flatMap((aspect): unknown[] =>
    aspect.goals.length ? aspect.goals.filter(({ actions }) => !actions.length) : [aspect],
  );
  if (empty.length > 0) {
    const rows = someOf(empty.map((part) => firstRows.get(part) ?? 0));
    notes.push(msg`Some aspects or goals have no actions. Row numbers: ${rows}`);
  }
  if (respelled.size > 0) {
    const rows = someOf([...respelled]);
    notes.push(
      msg`Aspects or goals that differ only in spelling were joined. Row numbers: ${rows}`,
    );
  }
  if (backwards.length > 0) {
    const rows = someOf(backwards);
    notes.push(msg`Some actions end before they start. Row numbers: ${rows}`);
  }
  if (openButDated.length > 0) {
    const rows = someOf(openButDated);
    notes.push(
      msg`A date of completion was left out where the status is not Completed. Row numbers: ${rows}`,
    );
  }
  if (withoutLog.length > 0) {
    const rows = someOf(withoutLog);
    notes.push(
      msg`Some actions come without their history, which is in a workbook’s Log sheet. Row numbers: ${rows}`,
    );
  }
  if (logs.size > 0) {
    const numbers = someOf([...logs.keys()].map(excerpt));
    notes.push(
      msg`Records of the Log sheet that belong to no action were left out. Log numbers: ${numbers}`,
    );
  }
  return { plan, notes };
}
