import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Details } from './details.ts';
import { aboutRows, cellAt, type Entry } from './entries.ts';
import { namesakesCheck } from './namesakes.ts';
import type { Place } from './places.ts';
import type { Sheet } from './sheet.ts';
import { nameKey } from './words.ts';

export type SheetAction = Details & { name: string };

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

/** What one row adds to the plan: an action, or only its aspect or goal. */
export interface Line extends Place {
  entry: Entry;
  action?: SheetAction;
}

/** Row numbers go stale when rows are inserted, removed or sorted. */
function namesakesMoved(lines: Line[], { namesakes }: Sheet): boolean {
  if (!namesakes) return false;
  const byRow = new Map(lines.map(({ entry }) => [entry.row.number, entry]));
  const check = namesakesCheck(namesakes, (row) => {
    const entry = byRow.get(row);
    return (['aspect', 'goal', 'action'] as const).map(
      (part) => entry && cellAt(entry, part)?.text,
    );
  });
  return check !== namesakes.check;
}

/** Gathers rows into aspects and goals. A name that comes again continues the part that has it. */
export function outlineOf(
  name: string,
  lines: Line[],
  sheet: Sheet,
): { plan: SheetPlan; notes: MessageDescriptor[] } {
  const plan: SheetPlan = { name, aspects: [] };
  const moved = namesakesMoved(lines, sheet);
  const marks = moved ? undefined : sheet.namesakes;
  const namesakes = { aspects: new Set(marks?.aspects), goals: new Set(marks?.goals) };
  const byName = new Map<unknown[], Map<string, number>>();
  const firstRows = new Map<unknown, number>();
  const respelled = new Map<string, number>();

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
    if (earlier && earlier.name !== blank.name && !respelled.has(blank.name))
      respelled.set(blank.name, row);
    if (earlier) return earlier;
    places.set(key, list.push(blank) - 1);
    firstRows.set(blank, row);
    return blank;
  }

  for (const { entry, action, ...place } of lines) {
    if (!(place.aspect ?? place.goal ?? action)) continue;
    const row = entry.row.number;
    const blank: SheetAspect = { name: place.aspect ?? name, goals: [] };
    const aspect = partIn(plan.aspects, blank, row, namesakes.aspects.has(row));
    if (!(place.goal ?? action)) continue;
    const blankGoal: SheetGoal = { name: place.goal ?? aspect.name, actions: [] };
    const goal = partIn(aspect.goals, blankGoal, row, namesakes.goals.has(row));
    if (action) goal.actions.push(action);
  }

  const empty = plan.aspects.flatMap((aspect): unknown[] =>
    aspect.goals.length ? aspect.goals.filter(({ actions }) => !actions.length) : [aspect],
  );
  const notes = [
    ...(moved
      ? [
          msg`The rows have changed since the export, so any aspects or goals that share a name were joined.`,
        ]
      : []),
    ...aboutRows(
      empty.map((part) => firstRows.get(part) ?? 0),
      (rows) => msg`Some aspects or goals have no actions. Row numbers: ${rows}`,
    ),
    ...aboutRows(
      respelled.values(),
      (rows) =>
        msg`Aspects or goals that differ only in spelling were joined. Row numbers: ${rows}`,
    ),
  ];
  return { plan, notes };
}
