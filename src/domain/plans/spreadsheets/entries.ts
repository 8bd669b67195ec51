import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Column } from './columns.ts';
import type { PlacedText } from './conventions.ts';
import { partsOfRange } from './dates.ts';
import { type Header, headerRepeats, looksLikeHeader } from './header.ts';
import type { Layout } from './layouts.ts';
import { type Cell, type Row, textCell } from './sheet.ts';
import { withoutPageLink } from './tidy-cells.ts';
import { isPlaceholder, oneOf } from './words.ts';

/** A row below the headings. */
export interface Entry {
  row: Row;
  header: Header;
  /** Set where the name in the column of actions is that of a goal, for the rows below. */
  opensGoal?: boolean;
  /** Comments on it that have rows of their own. */
  comments?: string[];
}

const typed = new Set<Column>([
  'quantity',
  'weight',
  'startDate',
  'endDate',
  'status',
  'progress',
  'completedOn',
  'repeatFrom',
]);

export function cellAt({ row, header }: Entry, column: Column): Cell | undefined {
  const cell = row.cells.get(header.indexes.get(column) ?? -1);
  return cell?.type === 'text' && typed.has(column) && isPlaceholder(cell.text) ? undefined : cell;
}

/** The texts under these columns, and each end of a range of dates by itself. */
export function textsIn(entries: Entry[], columns: Column[]): PlacedText[] {
  return entries.flatMap((entry) =>
    columns.flatMap((column) => {
      const cell = cellAt(entry, column);
      const place = { row: entry.row.number, index: entry.header.indexes.get(column) ?? 0 };
      return cell?.type === 'text'
        ? partsOfRange(cell.text).map((text) => ({ ...place, text }))
        : [];
    }),
  );
}

const saysTotal = oneOf(
  'total, totals, grand total, subtotal, sum, المجموع, المجموع الكلي, الإجمالي',
);

/** A row that holds a quantity or a weight, and no word but "Total". */
function isTotal(entry: Entry): boolean {
  const [word, ...others] = [...entry.row.cells.values()].filter(
    ({ type, text }) => type !== 'number' && /\p{L}/u.test(text),
  );
  if (!word || others.length > 0 || (cellAt(entry, 'action') ?? word) !== word) return false;
  return saysTotal(word.text) && Boolean(cellAt(entry, 'quantity') ?? cellAt(entry, 'weight'));
}

const usualTidying: Layout['tidy'] = { aspect: withoutPageLink, goal: withoutPageLink };

function tidied(row: Row, { indexes, moreNotes = [] }: Header, tidying = usualTidying): Row {
  const cells = new Map(row.cells);
  for (const [column, index] of [...indexes, ...moreNotes.map((at) => ['note', at] as const)]) {
    const [cell, tidy] = [cells.get(index), tidying?.[column]];
    if (cell?.type !== 'text' || !tidy) continue;
    const kept = textCell(tidy(cell.text));
    if (kept) cells.set(index, kept);
    else cells.delete(index);
  }
  return { ...row, cells };
}

/** The rows that make up the plan, and a note on those that are left out. */
export function entriesOf(
  rows: Row[],
  first: Header,
  layout: Layout | undefined,
): { entries: Entry[]; notes: MessageDescriptor[] } {
  const entries: Entry[] = [];
  const totals: number[] = [];
  const repeats: number[] = [];
  const repeatedBy = headerRepeats(first);
  const kinds = new Map(Object.entries(layout?.rowKinds ?? {}));
  let header = first;
  for (const row of rows) {
    const repeated = first.row.number > 0 && repeatedBy(row);
    const entry: Entry = { row: tidied(row, header, layout?.tidy), header };
    const kind = kinds.get(cellAt(entry, 'rowKind')?.text.toLowerCase() ?? '');
    const above = entries.at(-1);
    if (repeated) {
      header = repeated;
      repeats.push(row.number);
    } else if (isTotal(entry)) totals.push(row.number);
    else if (kind === 'note' && above && !above.opensGoal) {
      (above.comments ??= []).push(cellAt(entry, 'action')?.text ?? '');
    } else if (kind !== 'nothing') entries.push({ ...entry, opensGoal: kind === 'goal' });
  }
  const lookalikes = entries.filter(({ row, header }) => looksLikeHeader(row, header));
  const notes = [
    ...aboutRows(totals, (rows) => msg`Totals were left out. Row numbers: ${rows}`),
    ...aboutRows(repeats, (rows) => msg`Repeated headings were left out. Row numbers: ${rows}`),
    ...aboutRows(
      lookalikes.map(({ row }) => row.number),
      (rows) => msg`Some rows look like headings, but were read as actions. Row numbers: ${rows}`,
    ),
  ];
  return { entries, notes };
}

export function someOf(items: (string | number)[]): string {
  return [...items.slice(0, 8), ...(items.length > 8 ? ['…'] : [])].join(' · ');
}

/** A note that names the first of these rows, or none if there are none. */
export function aboutRows(
  numbers: Iterable<number>,
  note: (rows: string) => MessageDescriptor,
): MessageDescriptor[] {
  const rows = someOf([...new Set(numbers)]);
  return rows ? [note(rows)] : [];
}
