import { type Column, headingOf } from './columns.ts';
import { type Layout, layoutOf } from './layouts.ts';
import { isFigure, looksLikeValue } from './looks.ts';
import type { Row } from './sheet.ts';
import { wordKey } from './words.ts';

/** How many filled rows are searched for the headings. */
export const HEADER_DEPTH = 100;
/** In a plain list, a heading comes below a title or two at most. */
const LIST_HEADER_DEPTH = 4;

export interface Header {
  /** Numbered 0, and empty, if the sheet has no headings. */
  row: Row;
  /** Where each column is. */
  indexes: Map<Column, number>;
  /** Further columns that go into the note. */
  moreNotes?: number[];
}

export const noHeadings: Row = { number: 0, cells: new Map() };

const textsOf = (row: Row): string[] => [...row.cells.values()].map(({ text }) => text);

export const layoutIn = (row: Row): Layout | undefined => layoutOf(textsOf(row));

/** How much these texts look like a table's headings. Any one word may stand in a title block too. */
export function headingScore(texts: string[]): number {
  if (layoutOf(texts)) return 100;
  const scores = new Map<Column, number>();
  for (const { column, isLoose } of texts.flatMap((text) => headingOf(text) ?? [])) {
    const score = isLoose ? 1 : column === 'action' ? 3 : 2;
    scores.set(column, Math.max(score, scores.get(column) ?? 0));
  }
  return [...scores.values()].reduce((sum, score) => sum + score, 0);
}

/** The row with the most headings that Masar knows. */
export function knownHeaderRow(rows: Row[]): Row | undefined {
  const top = rows.slice(0, HEADER_DEPTH);
  const widest = Math.max(...top.map(({ cells }) => cells.size));
  const first = top.find(({ cells }) => cells.size > 1);
  let best: { row: Row; score: number } | undefined;
  for (const row of widest > 1 ? top : top.slice(0, LIST_HEADER_DEPTH)) {
    const texts = textsOf(row);
    const known = texts.filter(headingOf).length;
    // One heading word is chance, unless it heads a plain list or is in the table's first row.
    const counts =
      known > 1 ||
      layoutIn(row) ||
      (widest > 1 ? row === first && ![...row.cells.values()].some(isFigure) : true);
    const score = counts ? headingScore(texts) : 0;
    if (score > (best?.score ?? 0)) best = { row, score };
  }
  return best?.row;
}

const isAllWords = (row: Row): boolean => ![...row.cells.values()].some(looksLikeValue);

/** With no known heading: the first wide row, if it has only words and the rows below it have more. */
export function guessedHeaderRow(rows: Row[]): Row {
  const top = rows.slice(0, HEADER_DEPTH);
  const first = top.find(({ cells }) => cells.size > 1);
  const isHeader = first && isAllWords(first) && !top.slice(top.indexOf(first)).every(isAllWords);
  return isHeader ? first : noHeadings;
}

/** Whether a row has a word for each of the header's columns, as "Activity, Done" may by chance. */
export function looksLikeHeader(row: Row, { indexes }: Header): boolean {
  // Most rows are told from a header by their first cell.
  let spare = row.cells.size - indexes.size;
  for (const { text } of row.cells.values()) {
    if (spare < 0) return false;
    if (!headingOf(text)) spare -= 1;
  }
  const found = new Set(textsOf(row).map((text) => headingOf(text)?.column));
  return [...indexes.keys()].every((column) => found.has(column));
}

/**
 * The same headings come again after a page break, or in another order above a second table. This
 * gives the header that a row makes, if it is such a one.
 */
export function headerRepeats(header: Header): (row: Row) => Header | undefined {
  const keyAt = (row: Row, index: number): string => wordKey(row.cells.get(index)?.text ?? '');
  const used = [...header.indexes.values(), ...(header.moreNotes ?? [])];
  const keys = new Map(used.map((index) => [index, keyAt(header.row, index)]));
  const wanted = new Set(keys.values());
  return (row) => {
    // Most rows are told from a header by their first cell.
    let spare = row.cells.size - used.length;
    const places = new Map<string, number>();
    for (const [index, { text }] of row.cells) {
      if (spare < 0) return undefined;
      const key = text.length < 80 ? wordKey(text) : '';
      if (key && wanted.has(key) && !places.has(key)) places.set(key, index);
      else spare -= 1;
    }
    if (places.size < wanted.size) return undefined;
    const moved = (index: number): number => {
      const key = keys.get(index) ?? '';
      return keyAt(row, index) === key ? index : (places.get(key) ?? index);
    };
    const indexes = new Map([...header.indexes].map(([column, index]) => [column, moved(index)]));
    return { row, indexes, moreNotes: header.moreNotes?.map(moved) };
  };
}
