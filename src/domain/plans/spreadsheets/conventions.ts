import type { CalendarDate } from '../../calendar-date.ts';
import { type DateOrder, dateOrders, dateReadings } from './dates.ts';
import { type DecimalMark, decimalMarks, numberReadings } from './numbers.ts';
import type { Encoding } from './sheet.ts';

/** What the user says where the file does not. */
export interface Choices {
  sheet?: string;
  encoding?: Encoding;
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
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

export interface Doubts {
  encoding?: EncodingDoubt;
  dateOrder?: Doubt<DateOrder, CalendarDate>;
  decimalMark?: Doubt<DecimalMark, number>;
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

/** A sheet has one order, so the dates that contradict most of the others become bad cells. */
export function settleDateOrder(
  texts: PlacedText[],
  chosen: DateOrder | undefined,
): { way: DateOrder | undefined; doubt: Doubts['dateOrder'] } {
  const { doubt, votes } = survey(texts, dateOrders, dateReadings);
  const [days, months] = votes;
  const shown = days >= months ? 'day-first' : 'month-first';
  const way = chosen ?? (days + months > 0 ? shown : undefined);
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
