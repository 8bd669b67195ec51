import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Choices, Doubts } from './conventions.ts';
import { aboutRows, cellAt, type Entry } from './entries.ts';
import type { Layout } from './layouts.ts';
import { nameKey } from './words.ts';

/** The names of a row's aspect and goal. An action that lacks one goes under the name of what is above. */
export interface Place {
  aspect?: string;
  goal?: string;
}

const nameIn = (
  entry: Entry,
  column: 'aspect' | 'goal' | 'action' | 'parent',
): string | undefined => cellAt(entry, column)?.text;

function isBare(entry: Entry): boolean {
  const filled = [...entry.header.indexes.keys()].filter((column) => cellAt(entry, column));
  return filled.length === 1 && filled[0] === 'action';
}

/** A Gantt chart's phases: rows with only a name, each above rows that have more, from the first row on. */
export function phasesIn(entries: Entry[]): Entry[] {
  const [first] = entries;
  const has = (column: 'goal' | 'startDate' | 'endDate' | 'progress'): boolean =>
    Boolean(first?.header.indexes.has(column));
  if (has('goal') || !has('startDate') || !has('endDate') || !has('progress')) return [];
  const phases = entries.filter((entry, at) => {
    const next = entries[at + 1];
    return next && isBare(entry) && !isBare(next);
  });
  return phases[0] === first ? phases : [];
}

/** Follows the rows down. With `continues`, an empty aspect or goal is the one above. */
function follow(entries: Entry[], continues: boolean): Map<Entry, Place> {
  const byAction = new Map<string, Place>();
  let above: Place = {};
  let section: string | undefined;
  const places = entries.map((entry): [Entry, Place] => {
    const action = nameIn(entry, 'action');
    if (entry.opensGoal) section = action;
    const own = { aspect: nameIn(entry, 'aspect'), goal: nameIn(entry, 'goal') ?? section };
    const parent = nameIn(entry, 'parent');
    // A subtask stands beside its parent.
    const from = parent ? (byAction.get(nameKey(parent)) ?? {}) : continues ? above : {};
    const aspect = own.aspect ?? from.aspect;
    const isSame = aspect === from.aspect || nameKey(aspect ?? '') === nameKey(from.aspect ?? '');
    above = { aspect, goal: own.goal ?? (isSame ? from.goal : undefined) };
    if (action && entry.header.indexes.has('parent')) byAction.set(nameKey(action), above);
    return [entry, action ? above : { aspect, goal: own.goal }];
  });
  return new Map(places);
}

/** Where each row belongs. An empty cell continues the one above, unless one has nothing to continue. */
export function settlePlaces(
  entries: Entry[],
  layout: Layout | undefined,
  chosen: Choices['emptyCells'],
): { places: Map<Entry, Place>; way: Doubts['emptyCells']; notes: MessageDescriptor[] } {
  const continued = follow(entries, true);
  const gaps = entries.flatMap((entry) =>
    (['aspect', 'goal'] as const)
      .filter((part) => entry.header.indexes.has(part) && !nameIn(entry, part))
      .filter((part) => nameIn(entry, 'action') ?? (part === 'aspect' && nameIn(entry, 'goal')))
      .map((part) => ({ entry, isFilled: Boolean(continued.get(entry)?.[part]) })),
  );
  const seems = !layout && gaps.every(({ isFilled }) => isFilled) ? 'continue' : 'apart';
  const way = chosen ?? seems;
  const rows = gaps.flatMap(({ entry, isFilled }) => (isFilled ? entry.row.number : []));
  if (way === 'apart') {
    const isAsked = !layout && rows.length > 0;
    return { places: follow(entries, false), way: isAsked ? way : undefined, notes: [] };
  }
  const notes = aboutRows(
    rows,
    (rows) => msg`An empty aspect or goal was read as the one above it. Row numbers: ${rows}`,
  );
  return { places: continued, way: rows.length > 0 ? way : undefined, notes };
}
