import { msg } from '@lingui/core/macro';
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import type { AppError } from '../../app-error.ts';
import type { EncodingDoubt } from './conventions.ts';
import { decode, encodingOf, encodingQuestion } from './encoding.ts';
import { HEADER_DEPTH, headingScore } from './header.ts';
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

/** No text has this one, so each line is one cell. */
const NO_SEPARATOR = '\x1f';

const firstLines = (text: string): string[] =>
  text.split(/[\r\n]+/, HEADER_DEPTH).map((line) => line.slice(0, 5000));

/** For each separator, the best headings into which it parts a line. Titles and notes cannot mislead it. */
function headingScores(lines: string[]): number[] {
  return separators.map((separator) => {
    const scores = lines.map((line) => {
      const texts = line.split(separator);
      // A line that does not have the separator says nothing for it.
      return headingScore(texts) * (texts.length > 1 ? 1 : 0.1);
    });
    return Math.max(...scores);
  });
}

/** By the headings, or with none by what nearly every line has. A plain list's lines are whole. */
function separatorOf(text: string): string {
  const lines = firstLines(text);
  const scores = headingScores(lines);
  const best = Math.max(...scores);
  if (best >= 2) return separators[scores.indexOf(best)] ?? ',';
  const unquoted = firstLines(text.slice(0, 100_000).replace(/"[^"]*"/g, '_')).filter(Boolean);
  const count = (separator: string): number =>
    unquoted.filter((line) => line.includes(separator)).length;
  const [commonest = ','] = separators.toSorted(
    (a, b) => count(b) - count(a) || Number(a === ',') - Number(b === ','),
  );
  const widths = new Set(
    unquoted.map((line) => line.split(commonest).length).filter((width) => width > 1),
  );
  const isTable =
    count(commonest) > unquoted.length / 2 &&
    (widths.size === 1 || count(commonest) === unquoted.length);
  return isTable ? commonest : NO_SEPARATOR;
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
  const likelihood = (text: string): number => {
    if (isAnotherFormat(text)) return 0;
    return headingScores(firstLines(text)).some(Boolean)
      ? 2
      : Number(/[\r\n ]/.test(text) && !text.includes('\0'));
  };
  const { way, readings } = named ? { way: named } : encodingQuestion(bytes, likelihood);
  return { way: chosen ?? way, readings };
}

export function readCsv(bytes: Uint8Array, encoding: Encoding, name = ''): Sheet {
  const text = decode(bytes, encoding);
  if (isAnotherFormat(text)) throw notASpreadsheet();
  // Excel takes a first line "sep=;" as an instruction, and does not count it as a row.
  const table = text.replace(/^\ufeff*("?sep=."?[\r\n]+)?/i, '');
  const notes = encoding.startsWith('UTF') ? [] : [msg`The text was read as ${encoding}.`];
  const separator = separatorOf(table);
  return { name, ...parseRows(withoutEmptyTail(table, separator), separator, false), notes };
}
