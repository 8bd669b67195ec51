import type { CalendarDate } from '../../calendar-date.ts';
import { type Action, actionFields } from '../plan.ts';
import type { CellReader } from './cell-reader.ts';
import { headings } from './columns.ts';
import { dateReadings } from './dates.ts';
import { cellAt, type Entry } from './entries.ts';
import type { Layout } from './layouts.ts';
import type { Log } from './log-sheet.ts';
import { readSaid, type Said } from './said-schedule.ts';
import { factorsIn, repeatIn, timeIn } from './schedule-cells.ts';

export type Details = Omit<Action, 'id' | 'name' | 'completedOn' | 'entries'> &
  Partial<Pick<Action, 'completedOn'>> &
  Log;

/** An action's fields, and the words about its days that could not be read, which go into its note. */
export interface Described {
  details: Details;
  unread: string[];
}

/** An empty cell gives no field. */
function filled(fields: Partial<Details>): Partial<Details> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value ?? false));
}

/** What a cell that holds a day or a schedule says. Under Masar's own heading it must be a rule. */
function saidIn(
  entry: Entry,
  read: CellReader,
  today: CalendarDate,
): { said: Said; unread: string[] } {
  const { row, indexes } = entry.header;
  const heading = row.cells.get(indexes.get('repeat') ?? -1)?.text ?? '';
  if (Object.values(headings.repeat).includes(heading)) {
    const repeat = read.coded(entry, 'repeat', actionFields.repeat, repeatIn) ?? undefined;
    return { said: { repeat }, unread: [] };
  }
  const when = cellAt(entry, 'when');
  if (when && (when.type === 'date' || Object.values(dateReadings(when.text)).some(Boolean))) {
    return { said: { date: read.date(entry, 'when') ?? undefined }, unread: [] };
  }
  const text = (when ?? cellAt(entry, 'repeat'))?.text;
  const said = text === undefined ? {} : readSaid(text, today);
  if (text && said && (when || said.repeat || !(said.date ?? said.time))) {
    if (said.date) read.tellOf('year', text, said.date);
    return { said, unread: [] };
  }
  return { said: {}, unread: text ? [text] : [] };
}

export function detailsOf(
  entry: Entry,
  complete: boolean,
  { read, layout, today }: { read: CellReader; layout: Layout | undefined; today: CalendarDate },
): Described {
  const quantity = read.number(entry, 'quantity', actionFields.quantity);
  const weight = read.number(entry, 'weight', actionFields.weight);
  const executor = read.text(entry, 'executor', actionFields.executor);
  let [startDate, endDate] = read.span(entry);
  const { said, unread } = saidIn(entry, read, today);
  // Another app's finished round of a habit is a task that is done.
  const repeat = layout && complete ? undefined : said.repeat;
  if (layout && repeat && !entry.header.indexes.has('when')) {
    // Its due date is the habit's next day, and not its last.
    [startDate, endDate] = [startDate ?? endDate, null];
  } else if (layout && startDate === endDate && entry.header.indexes.has('repeat'))
    startDate = null;
  if (said.date && (repeat || endDate)) startDate ??= said.date;
  else endDate ??= said.date ?? null;

  const completedOn = read.date(entry, 'completedOn');
  const more = filled({
    // Only the status says that it is done: some sheets give this heading to the date that is aimed at.
    completedOn: complete ? completedOn : null,
    weightFactors: read.coded(entry, 'weightFactors', actionFields.weightFactors, factorsIn),
    unit: read.text(entry, 'unit', actionFields.unit),
    repeat,
    repeatFrom: read.date(entry, 'repeatFrom'),
    remindAt: read.coded(entry, 'remindAt', actionFields.remindAt, timeIn) ?? said.time,
  });
  for (const column of ['status', 'progress'] as const) read.cell(entry, column);
  const details = { quantity, weight, executor, startDate, endDate, complete, note: null };
  return { details: { ...details, ...more }, unread };
}
