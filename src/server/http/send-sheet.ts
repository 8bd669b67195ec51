import type { I18n, MessageDescriptor } from '@lingui/core';
import type { Context } from 'hono';
import { utcDate } from '#domain/calendar-date.ts';
import type { Locale } from '#domain/locale.ts';
import { type Cell, streamXlsx } from '../stream-xlsx.ts';
import { streamOf } from './send-file.ts';

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export type SheetColumn<Row> = [
  heading: MessageDescriptor,
  cell: (row: Row) => Cell | MessageDescriptor,
];

/** Answers with a table as an .xlsx file in the caller's language. `batches` is read as it is sent. */
export function sendSheet<Row>(
  { c, i18n, locale, now }: { c: Context; i18n: I18n; locale: Locale; now(): number },
  name: string,
  columns: SheetColumn<Row>[],
  batches: AsyncIterable<Row[]> | Iterable<Row[]>,
): Response {
  const said = (cell: Cell | MessageDescriptor): Cell =>
    cell && typeof cell === 'object' && !(cell instanceof Date) ? i18n._(cell) : cell;
  async function* cells(): AsyncIterable<Cell[][]> {
    for await (const rows of batches) {
      yield rows.map((row) => columns.map(([, cellOf]) => said(cellOf(row))));
    }
  }
  const headings = columns.map(([heading]) => i18n._(heading));
  return c.body(streamOf(streamXlsx(headings, cells(), locale)), 200, {
    'Content-Type': XLSX_TYPE,
    'Content-Disposition': `attachment; filename="${name}-${utcDate(now())}.xlsx"`,
  });
}
