import type { CalendarDate } from '../../calendar-date.ts';
import { type DecimalMark, decimalMarks, numberReadings } from '../../text/numbers.ts';
import type { Column } from './columns.ts';
import { type DateOrder, dateOrders, dateReadings } from './dates.ts';
import type { Look } from './looks.ts';
import type { Encoding } from './sheet.ts';
import type { Meaning } from './statuses.ts';

/** What a timestamp's day and a word such as "tomorrow" depend on. */
export interface Device {
  timeZone: string;
  today: CalendarDate;
}

export type Field = Column | 'none';
export const emptyCellWays = ['continue', 'apart'] as const;
export const bareRowWays = ['goals', 'actions'] as const;

/** What the user says where the file does not. */
export interface Choices {
  sheet?: string;
  encoding?: Encoding;
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
  /** 0 for none. */
  headerRow?: number;
  /** Each column by its letter or its heading. */
  columns?: [string, Field][];
  statuses?: [word: string, Meaning][];
  /** What an empty aspect or goal means. */
  emptyCells?: (typeof emptyCellWays)[number];
  /** What a Gantt chart's rows with only a name are. */
  bareRows?: (typeof bareRowWays)[number];
}

export interface PlacedText {
  row: number;
  index: number;
  text: string;
}

/** A cell with two meanings, and the way that such cells are read once that is known. */
export interface Doubt<Way extends string, Value> extends PlacedText {
  readings: Partial<Record<Way, Value>>;
  way: Way | undefined;
}

/** A CSV file's encoding. Where that is in doubt, `readings` has one piece of it as each would read. */
export interface EncodingDoubt {
  readings?: Partial<Record<Encoding, string>>;
  way: Encoding | undefined;
}

export interface ColumnUse {
  index: number;
  heading: string;
  example: string;
  /** Undefined while she has to say. */
  field: Field | undefined;
  /** Why she has to: what it looks like, or that another column has the same heading. */
  doubt: Look | 'actions' | 'twin' | undefined;
}

/** How the sheet's table was read. */
export interface Table {
  /** The app whose export it is. */
  app: string | undefined;
  headerRow: number;
  /** The rows that could hold the headings. */
  rows: { number: number; text: string }[];
  columns: ColumnUse[];
}

export interface StatusDoubt {
  text: string;
  /** The text, short enough to show. */
  word: string;
  /** The first of the rows that have it. */
  row: number;
  count: number;
  way: Meaning | undefined;
}

/** All that she can change about a reading. What has no `way` or `field` yet is a question. */
export interface Doubts {
  table?: Table;
  statuses?: StatusDoubt[];
  emptyCells?: Choices['emptyCells'];
  bareRows?: Choices['bareRows'];
  encoding?: EncodingDoubt;
  dateOrder?: Doubt<DateOrder, CalendarDate>;
  decimalMark?: Doubt<DecimalMark, number>;
}

/** A list of goals alone is a plan too. */
export function lacksActions({ columns }: Table): boolean {
  return !columns.some(({ field }) => field === 'action' || field === 'goal');
}

export function isSettled({ table, statuses = [], dateOrder, decimalMark }: Doubts): boolean {
  const answered = [dateOrder, decimalMark, ...statuses].every((doubt) => !doubt || doubt.way);
  return answered && !table?.columns.some(({ field }) => !field);
}

/** Finds the first cell with two meanings, and counts the cells that only one way can read. */
function survey<Way extends string, Value>(
  texts: PlacedText[],
  [one, other]: readonly [Way, Way],
  read: (text: string) => Partial<Record<Way, Value>>,
): { doubt?: Omit<Doubt<Way, Value>, 'way'>; votes: [number, number] } {
  const votes: [number, number] = [0, 0];
  let doubt;
  for (const placed of texts) {
    const readings = read(placed.text);
    if (readings[one] === readings[other]) continue;
    if (readings[other] === undefined) votes[0] += 1;
    else if (readings[one] === undefined) votes[1] += 1;
    else doubt ??= { ...placed, readings };
  }
  return { doubt, votes };
}

/**
 * A sheet has one order, so the dates that contradict most of the others become bad cells. Where its own
 * dates do not show the order, other `texts` may, and failing that its app's `usual` one is taken.
 */
export function settleDateOrder(
  texts: PlacedText[],
  chosen: DateOrder | undefined,
  hints: { texts: string[]; usual: DateOrder | undefined },
): { way: DateOrder | undefined; doubt: Doubts['dateOrder'] } {
  const { doubt, votes } = survey(texts, dateOrders, dateReadings);
  const others = hints.texts.map((text) => ({ row: 0, index: 0, text }));
  const isHidden = doubt && !votes.some(Boolean);
  const [days, months] = isHidden ? survey(others, dateOrders, dateReadings).votes : votes;
  const shown = days >= months ? 'day-first' : 'month-first';
  const way = chosen ?? (days + months > 0 ? shown : hints.usual);
  return { way, doubt: doubt && { ...doubt, way } };
}

/** "2.5" and "2,5" are clear side by side, but then they say nothing about "1,250". */
export function settleDecimalMark(
  texts: PlacedText[],
  chosen: DecimalMark | undefined,
  separator: string | undefined,
): Doubts['decimalMark'] {
  const { doubt, votes } = survey(texts, decimalMarks, numberReadings);
  const [points, commas] = votes;
  // Programs that write decimal commas part their fields with something else.
  const commaFree = separator === ',' && !texts.some(({ text }) => /[,،]/.test(text));
  const shown = commas ? (points ? undefined : 'comma') : points || commaFree ? 'point' : undefined;
  return doubt && { ...doubt, way: chosen ?? shown };
}
