import type { MessageDescriptor } from '@lingui/core';
import { AppError } from '../../app-error.ts';
import type { CalendarDate } from '../../calendar-date.ts';

/** `text` is trimmed and never empty: an empty cell is absent. A CSV file has only text cells. */
export type Cell =
  | { type: 'text'; text: string }
  | { type: 'number'; text: string; value: number }
  | { type: 'date'; text: string; date: CalendarDate }
  /** An error value, or a formula that was saved without its result. */
  | { type: 'error'; text: string };

export interface Row {
  /** As a spreadsheet program numbers it. */
  number: number;
  cells: Map<number, Cell>;
}

/** What a workbook's sheet and a CSV file have in common. */
export interface Sheet {
  name: string;
  /** Only those that hold something. */
  rows: Row[];
  /** Of a CSV file: its separator, and how many fields each row has, by row number. */
  csv?: { separator: string; widths: Map<number, number> };
  /** The rows at which a part starts that has the name of an earlier one. */
  namesakes?: Namesakes;
  notes: MessageDescriptor[];
}

export interface Namesakes {
  aspects: number[];
  goals: number[];
  /** What `namesakesCheck` gave for those rows at the export. */
  check: number | undefined;
}

/** The workbook property in which an export records its namesakes. */
export const NAMESAKES_PROPERTY = 'MasarNamesakes';

const MB = 1024 * 1024;
export const sheetLimits = { fileBytes: 10 * MB, unpackedBytes: 100 * MB, rows: 100_000 } as const;

export const encodings = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'Windows-1256', 'Windows-1252'] as const;
export type Encoding = (typeof encodings)[number];

export function textCell(raw: string): Cell | undefined {
  const text = raw.replaceAll('\0', '').replace(/\r\n?/g, '\n').trim();
  return /[^\p{Cf}\s]/u.test(text) ? { type: 'text', text } : undefined;
}

/** A, B, … Z, AA. */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}

/** A cell's text, short enough to quote in a message. */
export function excerpt(text: string): string {
  const letters = [...text.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ')];
  return letters.length > 40 ? `${letters.slice(0, 39).join('')}…` : letters.join('');
}

export function unreadable(reason: MessageDescriptor): AppError {
  return new AppError(422, 'unreadableSheet', reason);
}
