import { dateReadings, partsOfRange } from './dates.ts';
import type { Cell } from './sheet.ts';
import { readStatus } from './statuses.ts';
import { isPlaceholder, plain } from './words.ts';

// What a column seems to hold, whatever its heading says.

const isNumber = ({ type, text }: Cell): boolean =>
  type === 'number' || /^[\d.,]+$/.test(plain(text));

function isDate(cell: Cell): boolean {
  if (cell.type === 'date') return true;
  const [start = ''] = partsOfRange(cell.text);
  return !isNumber(cell) && Object.values(dateReadings(start)).some(Boolean);
}

const isCompletion = (cell: Cell): boolean =>
  /^x$/i.test(cell.text) ||
  (readStatus(cell) !== undefined && (!isNumber(cell) || /[%٪]/.test(cell.text)));

/** Whether a cell is a date or a number, and so no heading. */
export const isFigure = (cell: Cell): boolean => isNumber(cell) || isDate(cell);

export const looksLikeValue = (cell: Cell): boolean => isFigure(cell) || isCompletion(cell);

export type Look = 'dates' | 'completion';

const hints: Record<Look, RegExp> = {
  dates: /\b(dates?|due|deadline)\b|تاريخ|موعد/,
  completion: /\b(status|done|complet\w+|finished|progress)\b(?! by)|حاله|انجاز|منجز|مكتمل/,
};

export function lookOfCells(cells: Cell[]): Look | undefined {
  const filled = cells.filter(({ text }) => !isPlaceholder(text));
  const most = (test: (cell: Cell) => boolean): boolean =>
    filled.length > 0 && filled.filter(test).length >= filled.length / 2;
  if (most(isDate)) return 'dates';
  return most(isCompletion) ? 'completion' : undefined;
}

/** By its cells, or else by a word of its heading. */
export function lookOf(heading: string, cells: Cell[]): Look | undefined {
  const words = plain(heading.slice(0, 80)).replaceAll('_', ' ');
  const hinted = (['dates', 'completion'] as const).find((look) => hints[look].test(words));
  return (
    lookOfCells(cells) ?? (cells.every(({ text }) => isPlaceholder(text)) ? undefined : hinted)
  );
}
