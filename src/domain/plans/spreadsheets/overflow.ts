import { msg } from '@lingui/core/macro';
import type { CellReader } from './cell-reader.ts';
import type { Entry } from './entries.ts';
import type { Sheet } from './sheet.ts';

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

/** The rows that are no wider than their headings. Each of the others is a bad cell. */
export function withoutOverflows(entries: Entry[], sheet: Sheet, read: CellReader): Entry[] {
  const allowed = allowedWidths(entries, sheet);
  return entries.filter((entry) => !overflows(entry, sheet, allowed, read));
}
