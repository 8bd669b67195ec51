import { numberReadings } from '../../text/numbers.ts';
import type { Choices, StatusDoubt } from './conventions.ts';
import { cellAt, type Entry } from './entries.ts';
import type { Layout } from './layouts.ts';
import { type Cell, excerpt } from './sheet.ts';
import { type Meaning, readStatus } from './statuses.ts';
import { nameKey } from './words.ts';

/** More unknown words than this are asked about once these are answered. */
const MOST_ASKED = 30;
const ARCHIVED: Cell = { type: 'text', text: 'Archived' };

function numberIn(cell: Cell | undefined): number | undefined {
  if (cell?.type !== 'text') return cell?.type === 'number' ? cell.value : undefined;
  const { point = Infinity, comma = Infinity } = numberReadings(cell.text);
  return Math.min(point, comma) <= 100 ? Math.min(point, comma) : undefined;
}

/** Whether each row is done, open or to be left out, and the words that she is asked about for that. */
export function settleStatuses(
  entries: Entry[],
  layout: Layout | undefined,
  choices: Choices['statuses'],
): { meanings: Map<Entry, Meaning>; doubts: StatusDoubt[] } {
  const chosen = new Map(choices?.map(([word, meaning]) => [nameKey(word), meaning]));
  const usual = new Map(Object.entries(layout?.statuses ?? {}));
  const doubts = new Map<string, StatusDoubt>();
  // A column of progress counts up to 1 or up to 100.
  const whole = entries.some((entry) => (numberIn(cellAt(entry, 'progress')) ?? 0) > 1) ? 100 : 1;

  function ofWord(cell: Cell | undefined, { row }: Entry): Meaning | undefined {
    if (!cell || cell.type === 'error') return undefined;
    const key = nameKey(cell.text);
    const isDone = readStatus(cell);
    const known = usual.get(key) ?? (isDone === undefined ? undefined : isDone ? 'done' : 'open');
    const way = chosen.get(key) ?? known;
    // What a layout leaves out is shown too, so that she can keep it.
    if (!known || known === 'skip') {
      const { text } = cell;
      const doubt = doubts.get(key) ?? {
        text,
        word: excerpt(text),
        row: row.number,
        count: 0,
        way,
      };
      doubts.set(key, { ...doubt, count: doubt.count + 1 });
    }
    return way;
  }

  function meaningOf(entry: Entry): Meaning {
    const { indexes } = entry.header;
    const progress = cellAt(entry, 'progress');
    const share = numberIn(progress);
    const said = [
      ofWord(cellAt(entry, 'status'), entry),
      share === undefined ? ofWord(progress, entry) : share >= whole && 'done',
    ];
    if (said.includes('skip')) return 'skip';
    const isDated =
      !indexes.has('status') && !indexes.has('progress') && cellAt(entry, 'completedOn');
    const goal = layout?.goalsAreStatuses && cellAt(entry, 'goal');
    if (said.includes('done') || isDated || (goal && readStatus(goal))) return 'done';
    return (usual.has('archived') && isArchived(entry) && ofWord(ARCHIVED, entry)) || 'open';
  }

  const actions = entries.filter(({ opensGoal }) => !opensGoal);
  const meanings = new Map(actions.map((entry) => [entry, meaningOf(entry)]));
  let room = MOST_ASKED;
  return { meanings, doubts: [...doubts.values()].filter(({ way }) => way ?? (room -= 1) >= 0) };
}

export function isArchived(entry: Entry): boolean {
  const cell = cellAt(entry, 'archived');
  return Boolean(cell && readStatus(cell));
}
