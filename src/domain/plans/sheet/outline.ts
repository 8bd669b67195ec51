import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { type Action, actionFields } from '../plan.ts';
import type { CellReader } from './cell-reader.ts';
import { cellAt, type Entry, someOf } from './entries.ts';
import type { Sheet } from './sheet.ts';
import { nameKey } from './words.ts';

export type SheetAction = Pick<
  Action,
  'name' | 'quantity' | 'weight' | 'executor' | 'startDate' | 'endDate' | 'complete' | 'note'
>;

export interface SheetGoal {
  name: string;
  actions: SheetAction[];
}

export interface SheetAspect {
  name: string;
  goals: SheetGoal[];
}

/** A plan as a sheet holds it: the ten columns, and no ids. */
export interface SheetPlan {
  name: string;
  aspects: SheetAspect[];
}

function detailsOf(entry: Entry, read: CellReader): Omit<SheetAction, 'name'> {
  return {
    quantity: read.number(entry, 'quantity', actionFields.quantity),
    weight: read.number(entry, 'weight', actionFields.weight),
    executor: read.text(entry, 'executor', actionFields.executor),
    startDate: read.date(entry, 'startDate'),
    endDate: read.date(entry, 'endDate'),
    complete: read.complete(entry),
    note: read.text(entry, 'note', actionFields.note),
  };
}

/** A separator inside a cell that is not quoted pushes the rest of its row along. */
function overflows(entry: Entry, { csv }: Sheet, read: CellReader): boolean {
  const width = csv?.widths.get(entry.header.row.number) ?? Infinity;
  if (![...entry.row.cells.keys()].some((index) => index >= width)) return false;
  const separator = csv?.separator === '\t' ? '⇥' : (csv?.separator ?? '');
  read.refuse(
    entry,
    width,
    msg`The row has more cells than there are headings. Put quotation marks around a cell that holds “${separator}”.`,
  );
  return true;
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
): { plan: SheetPlan; notes: MessageDescriptor[] } {
  const plan: SheetPlan = { name, aspects: [] };
  const namesakes = {
    aspects: new Set(sheet.namesakes?.aspects),
    goals: new Set(sheet.namesakes?.goals),
  };
  const byName = new Map<unknown[], Map<string, number>>();
  const firstRows = new Map<unknown, number>();
  const respelled = new Set<number>();
  const backwards: number[] = [];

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
    if (overflows(entry, sheet, read)) continue;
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
      goal?.actions.push({ name: actionName, ...details });
      const { startDate, endDate } = details;
      if (startDate && endDate && endDate < startDate) backwards.push(row);
    } else if (Object.values(details).some(Boolean)) {
      read.refuse(entry, 'action', msg`The cell is empty, but the row has details of an action.`);
    }
  }

  const notes = [];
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
  return { plan, notes };
}
