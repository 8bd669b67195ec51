import { msg } from '@lingui/core/macro';
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import type { AppError } from '../../app-error.ts';
import { columnsAmong } from './columns.ts';
import type { EncodingDoubt } from './conventions.ts';
import { decode, encodingOf, encodingQuestion } from './encoding.ts';
import { HEADER_DEPTH } from './header.ts';
import { notASpreadsheet, tooManyRows } from './refusals.ts';
import {
  type Cell,
  type Encoding,
  type Row,
  type Sheet,
  sheetLimits,
  textCell,
  unreadable,
} from './sheet.ts';

const separators = [',', ';', '\t', '|', '،', '؛'];

/** For each separator, the most headings into which it parts a line. Titles and notes cannot mislead it. */
function headingCounts(text: string): number[] {
  const lines = text.split(/[\r\n]+/, HEADER_DEPTH).map((line) => line.slice(0, 5000));
  return separators.map((separator) =>
    Math.max(...lines.map((line) => columnsAmong(line.split(separator)).size)),
  );
}

function separatorOf(text: string): string {
  const counts = headingCounts(text);
  return separators[counts.indexOf(Math.max(...counts))] ?? ',';
}

/** A picture, a web page, a PDF or JSON. */
function isAnotherFormat(text: string): boolean {
  return /^\s*(<[!?a-z]|%PDF|\{\s*["\\]|\[\s*\{)|\0[^]*\0/i.test(text.slice(0, 200));
}

/** Excel writes out every empty row that has a format, which can be a million. */
function withoutEmptyTail(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && `${separator}\r\n`.includes(text.charAt(end - 1))) end -= 1;
  // The last filled row keeps its empty fields, which show how wide it is.
  while (text.charAt(end) === separator) end += 1;
  return text.slice(0, end);
}

function openQuote(row: number): AppError {
  return unreadable(
    msg`Row ${row} has a quotation mark that is not closed at the end of its cell.`,
  );
}

function parseRows(
  text: string,
  separator: string,
  relaxed: boolean,
): Omit<Sheet, 'name' | 'notes'> {
  const rows: Row[] = [];
  const widths = new Map<number, number>();
  const take = (fields: string[], number: number): null => {
    const cells = new Map<number, Cell>();
    for (const [index, field] of fields.entries()) {
      // A stray quotation mark has swallowed the rows up to the next one.
      if (relaxed && /^".*[\r\n]/.test(field)) throw openQuote(number);
      const cell = field && textCell(field);
      if (cell) cells.set(index, cell);
    }
    if (cells.size === 0) return null;
    if (rows.push({ number, cells }) > sheetLimits.rows) throw tooManyRows();
    widths.set(number, fields.length);
    return null;
  };
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
      trim: true,
      skip_empty_lines: true,
      relax_column_count: true,
      relax_quotes: relaxed,
      on_record: (fields, { records, empty_lines }) => take(fields, records + empty_lines),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A mark inside a cell that is not quoted, as in: 27" screen.
    if (error.code === 'INVALID_OPENING_QUOTE' && !relaxed) return parseRows(text, separator, true);
    throw openQuote(Number(error.records) + Number(error.empty_lines) + 1);
  }
  return { rows, csv: { separator, widths } };
}

export function settleEncoding(bytes: Uint8Array, chosen: Encoding | undefined): EncodingDoubt {
  const named = encodingOf(bytes);
  const isTable = (text: string): boolean =>
    !isAnotherFormat(text) && headingCounts(text).some(Boolean);
  const { way, readings } = named ? { way: named } : encodingQuestion(bytes, isTable);
  return { way: chosen ?? way, readings };
}

export function readCsv(bytes: Uint8Array, encoding: Encoding): Sheet {
  const text = decode(bytes, encoding);
  if (isAnotherFormat(text)) throw notASpreadsheet();
  // Excel takes a first line "sep=;" as an instruction, and does not count it as a row.
  const table = text.replace(/^\ufeff*("?sep=."?[\r\n]+)?/i, '');
  const notes = encoding.startsWith('UTF') ? [] : [msg`The text was read as ${encoding}.`];
  const separator = separatorOf(table);
  return { name: '', ...parseRows(withoutEmptyTail(table, separator), separator, false), notes };
}
