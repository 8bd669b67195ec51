import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Column } from './columns.ts';
import type { PlacedText } from './conventions.ts';
import { type Header, headerOf, looksLikeHeader, repeatsHeader } from './header.ts';
import { type Cell, columnLetter, excerpt, type Row, type Sheet } from './sheet.ts';
import { isPlaceholder, oneOf } from './words.ts';

/** A row below the headings. */
export interface Entry {
  row: Row;
  header: Header;
}

const typed = new Set<Column>([
  'quantity',
  'weight',
  'startDate',
  'endDate',
  'status',
  'completedOn',
  'repeatFrom',
]);

export function cellAt({ row, header }: Entry, column: Column): Cell | undefined {
  const cell = row.cells.get(header.indexes.get(column) ?? -1);
  return cell?.type === 'text' && typed.has(column) && isPlaceholder(cell.text) ? undefined : cell;
}

export function textsIn(entries: Entry[], columns: Column[]): PlacedText[] {
  return entries.flatMap((entry) =>
    columns.flatMap((column) => {
      const cell = cellAt(entry, column);
      const index = entry.header.indexes.get(column) ?? 0;
      return cell?.type === 'text' ? [{ row: entry.row.number, index, text: cell.text }] : [];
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

function unusedColumns(entries: Entry[]): string[] {
  const names = new Set<string>();
  for (const { row, header } of entries) {
    const used = [...header.indexes.values()];
    for (const index of row.cells.keys()) {
      if (!used.includes(index))
        names.add(header.row.cells.get(index)?.text ?? columnLetter(index));
    }
  }
  return [...names];
}

/** The rows that make up the plan, and a note on all that is left out. */
export function entriesOf(
  { rows }: Sheet,
  headerRow: Row,
): { entries: Entry[]; notes: MessageDescriptor[] } {
  const entries: Entry[] = [];
  const totals: number[] = [];
  const repeats: number[] = [];
  let header = headerOf(headerRow);
  for (const row of rows.slice(rows.indexOf(headerRow) + 1)) {
    if (repeatsHeader(row, header)) {
      header = headerOf(row);
      repeats.push(row.number);
    } else if (isTotal({ row, header })) totals.push(row.number);
    else entries.push({ row, header });
  }
  const notes = [];
  const unused = unusedColumns(entries);
  if (unused.length > 0) {
    const names = someOf(unused.map(excerpt));
    notes.push(msg`Columns left out: ${names}`);
  }
  if (totals.length > 0) {
    const rows = someOf(totals);
    notes.push(msg`Totals were left out. Row numbers: ${rows}`);
  }
  if (repeats.length > 0) {
    const rows = someOf(repeats);
    notes.push(msg`Repeated headings were left out. Row numbers: ${rows}`);
  }
  const lookalikes = entries.filter(({ row, header }) => looksLikeHeader(row, header));
  if (lookalikes.length > 0) {
    const rows = someOf(lookalikes.map(({ row }) => row.number));
    notes.push(msg`Some rows look like headings, but were read as actions. Row numbers: ${rows}`);
  }
  return { entries, notes };
}

export function someOf(items: (string | number)[]): string {
  return [...items.slice(0, 8), ...(items.length > 8 ? ['…'] : [])].join(' · ');
}
