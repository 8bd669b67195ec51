import { msg } from '@lingui/core/macro';
import { addDays, type CalendarDate } from '../../calendar-date.ts';
import { type Doer, OWNER, SOMEONE_ELSE } from '../../documents/doer.ts';
import type { Locale } from '../../locale.ts';
import { doerOf } from '../log/amounts.ts';
import { type DayState, marksOf, setMark } from '../log/marks.ts';
import { type Action, actionFields, type Entry as Amount, entryFields } from '../plan.ts';
import { dateOf, dayOf } from '../schedules/calendars.ts';
import type { CellReader } from './cell-reader.ts';
import { type Column, headings, logColumns } from './columns.ts';
import { cellAt, type Entry } from './entries.ts';
import type { Header } from './header.ts';
import { repeatCell, repeatIn } from './schedule-cells.ts';
import { excerpt, type Sheet, unreadable } from './sheet.ts';
import { wordKey } from './words.ts';

// An export's second sheet: each action's days, amounts, pauses, postponed days and earlier schedules.

export type Log = Pick<Action, 'days' | 'earlier' | 'pauses' | 'postponed'> & {
  entries?: Omit<Amount, 'id'>[];
};

/** These belong to the file format, like the headings. */
export const logWords = {
  sheet: { en: 'Log', ar: 'السجل' },
  someoneElse: { en: 'Someone else', ar: 'شخص آخر' },
};
const recordWords = {
  done: { en: 'Done', ar: 'منجز' },
  skipped: { en: 'Skipped', ar: 'متخطّى' },
  amount: { en: 'Amount', ar: 'مقدار' },
  past: { en: 'Amount before starting again', ar: 'مقدار قبل البدء من جديد' },
  pause: { en: 'Paused', ar: 'متوقف مؤقتًا' },
  postponed: { en: 'Postponed', ar: 'مؤجّل' },
  schedule: { en: 'Earlier schedule', ar: 'تكرار سابق' },
};
type RecordName = keyof typeof recordWords;

export interface LogRow {
  record: string;
  date: CalendarDate | null;
  /** The last day of a run of days or of a pause, or the day to which one was postponed. */
  until?: CalendarDate | null;
  amount?: number;
  repeat?: string | null;
  by?: string;
}

/** Days in a row with one state share a row, so that years of them fit in a sheet. */
function runsOf(
  log: Log,
  doer: Doer,
): { state: DayState; date: CalendarDate; until: CalendarDate }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const [date, state] of marksOf(log, doer).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const run = runs.at(-1);
    if (run?.state === state && addDays(run.until, 1) === date) run.until = date;
    else runs.push({ state, date, until: date });
  }
  return runs;
}

export function logRowsOf(log: Log, locale: Locale): LogRow[] {
  const named = (record: RecordName, doer = OWNER): Pick<LogRow, 'record' | 'by'> => ({
    record: recordWords[record][locale],
    by: doer === OWNER ? undefined : logWords.someoneElse[locale],
  });
  return [
    ...(log.earlier ?? []).map(({ from, repeat }) => ({
      ...named('schedule'),
      date: from,
      repeat: repeatCell(repeat),
    })),
    ...(log.pauses ?? []).map(({ from, until }) => ({
      ...named('pause'),
      date: from,
      until: until && addDays(until, -1),
    })),
    ...(log.postponed ?? []).map(({ from, to }) => ({
      ...named('postponed'),
      date: from,
      until: to,
    })),
    ...Object.keys(log.days ?? {}).flatMap((doer) =>
      runsOf(log, doer).map(({ state, date, until }) => ({
        ...named(state === 'done' ? 'done' : 'skipped', doer),
        date,
        until: until === date ? null : until,
      })),
    ),
    ...(log.entries ?? []).map((entry) => ({
      ...named(entry.isPast ? 'past' : 'amount', doerOf(entry)),
      date: entry.date,
      amount: entry.amount,
    })),
  ];
}

function keyed<Name extends string>(
  words: [Name, { en: string; ar: string }][],
): Map<string, Name> {
  return new Map(
    words.flatMap(([name, { en, ar }]) => [en, ar].map((word) => [wordKey(word), name] as const)),
  );
}

const columnsByKey = keyed(logColumns.map((column) => [column, headings[column]]));
const records = ['done', 'skipped', 'amount', 'past', 'pause', 'postponed', 'schedule'] as const;
const recordsByKey = keyed(records.map((record) => [record, recordWords[record]]));

/** Undefined unless this is a sheet of the log. */
export function logHeaderOf({ rows: [row] }: Sheet): Header | undefined {
  const indexes = new Map<Column, number>();
  for (const [index, { text }] of row?.cells ?? []) {
    const column = text.length < 80 && columnsByKey.get(wordKey(text));
    if (column) indexes.set(column, index);
  }
  return row && indexes.has('logNumber') && indexes.has('record') ? { row, indexes } : undefined;
}

const MOST_DAYS = 2_000_000;

/** Adds one row to its action's log, and returns how many days it marked. */
function readRow(entry: Entry, log: Log, read: CellReader, daysLeft: number): number {
  const word = cellAt(entry, 'record')?.text ?? '';
  const record = recordsByKey.get(wordKey(word));
  const [date, until] = [read.date(entry, 'date'), read.date(entry, 'until')];
  const by = cellAt(entry, 'by') ? SOMEONE_ELSE : undefined;
  const text = excerpt(word);
  if (!record)
    read.refuse(
      entry,
      'record',
      msg`“${text}” is not a kind of record. Write Done, Skipped or Amount.`,
    );
  else if (record === 'schedule') {
    (log.earlier ??= []).push({
      from: date,
      repeat: read.coded(entry, 'repeat', actionFields.repeat, repeatIn),
    });
  } else if (!date) {
    if (!cellAt(entry, 'date')) read.refuse(entry, 'date', msg`The cell is empty.`);
  } else if (record === 'postponed') {
    if (until) (log.postponed ??= []).push({ from: date, to: until });
    else if (!cellAt(entry, 'until')) read.refuse(entry, 'until', msg`The cell is empty.`);
  } else if (until && until < date)
    read.refuse(entry, 'until', msg`The end date cannot be before the start date.`);
  else if (record === 'pause')
    (log.pauses ??= []).push({ from: date, until: until && addDays(until, 1) });
  else if (record === 'amount' || record === 'past') {
    if (!cellAt(entry, 'amount')) read.refuse(entry, 'amount', msg`The cell is empty.`);
    const amount = read.number(entry, 'amount', entryFields.amount) ?? 0;
    (log.entries ??= []).push({
      date,
      amount,
      ...(by && { by }),
      ...(record === 'past' && { isPast: true }),
    });
  } else {
    const [first, last, limit] = [dayOf(date), dayOf(until ?? date), MOST_DAYS];
    if (last - first >= daysLeft) throw unreadable(msg`The most days a log can hold is ${limit}.`);
    for (let day = first; day <= last; day += 1) setMark(log, by ?? OWNER, dateOf(day), record);
    return last - first + 1;
  }
  return 0;
}

/** Each action's log, by its number. */
export function readLogs({ rows }: Sheet, header: Header, read: CellReader): Map<string, Log> {
  const logs = new Map<string, Log>();
  let daysLeft = MOST_DAYS;
  for (const row of rows.slice(1)) {
    const entry = { row, header };
    const number = cellAt(entry, 'logNumber')?.text ?? '';
    const log = logs.get(number) ?? {};
    logs.set(number, log);
    daysLeft -= readRow(entry, log, read, daysLeft);
  }
  return logs;
}
