import { msg } from '@lingui/core/macro';
import { type Column, columnsAmong, headingOf } from './columns.ts';
import { columnLetter, excerpt, type Row, unreadable } from './sheet.ts';
import { wordKey } from './words.ts';

/** How many filled rows are searched for the headings. */
export const HEADER_DEPTH = 100;

export interface Header {
  row: Row;
  /** Where each column is. */
  indexes: Map<Column, number>;
}

const columnsIn = (row: Row): Set<Column> =>
  columnsAmong([...row.cells.values()].map(({ text }) => text));

/** The row with the most headings, of those that have one for actions. */
export function findHeaderRow(rows: Row[]): Row | undefined {
  let best: { row: Row; size: number } | undefined;
  for (const row of rows.slice(0, HEADER_DEPTH)) {
    const found = columnsIn(row);
    if (found.size > (best?.size ?? 0)) best = { row, size: found.size };
  }
  if (!best || !columnsIn(best.row).has('action')) return undefined;
  // A row with a single heading word counts only if it heads a plain list.
  return best.size > 1 || rows.every(({ cells }) => cells.size === 1) ? best.row : undefined;
}

export function headerOf(row: Row): Header {
  const found = [...row.cells]
    .flatMap(([index, { text }]) => {
      const heading = headingOf(text);
      return heading ? [{ ...heading, index, text }] : [];
    })
    .sort((a, b) => a.rank - b.rank || a.index - b.index);
  const taken = new Map<Column, { index: number; rank: number }>();
  for (const { column, index, rank, text } of found) {
    const earlier = taken.get(column);
    if (!earlier) taken.set(column, { index, rank });
    if (earlier?.rank !== rank) continue;
    const [first, second, heading] = [
      columnLetter(earlier.index),
      columnLetter(index),
      excerpt(text),
    ];
    throw unreadable(
      msg`Columns ${first} and ${second} are both “${heading}”. Rename or remove one of them.`,
    );
  }
  return { row, indexes: new Map([...taken].map(([column, { index }]) => [column, index])) };
}

/** Whether a row has a word for each of the header's columns, as "Activity, Done" may by chance. */
export function looksLikeHeader(row: Row, { indexes }: Header): boolean {
  // Most rows are told from a header by their first cell.
  let spare = row.cells.size - indexes.size;
  for (const { text } of row.cells.values()) {
    if (spare < 0) return false;
    if (!headingOf(text)) spare -= 1;
  }
  const found = columnsIn(row);
  return [...indexes.keys()].every((column) => found.has(column));
}

/** The same headings come again after a page break, or in another order above a second table. */
export function repeatsHeader(row: Row, header: Header): boolean {
  if (!looksLikeHeader(row, header)) return false;
  const words = new Set([...row.cells.values()].map(({ text }) => wordKey(text)));
  return [...header.indexes.values()].every((index) =>
    words.has(wordKey(header.row.cells.get(index)?.text ?? '')),
  );
}
