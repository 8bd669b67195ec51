import type { CalendarDate } from '../../calendar-date.ts';
import * as v from 'valibot';
import { OWNER } from '../../documents/doer.ts';
import { type DayState, setMark } from '../log/marks.ts';
import type { Repeat } from '../schedules/repeat.ts';
import type { CellReader } from './cell-reader.ts';
import type { Column } from './columns.ts';
import { isArchived } from './completion.ts';
import type { Described } from './details.ts';
import { cellAt, type Entry } from './entries.ts';
import { noHeadings } from './header.ts';
import type { Sheet } from './sheet.ts';

// Loop Habit Tracker's ZIP: a list of habits, and a folder for each with a row for every day.

/** One habit's rows, each of which has a `date`, an `amount` and perhaps a `note`. */
export interface History {
  sheet: string;
  entries: Entry[];
}

const states = new Map<string, DayState>([
  ['YES_MANUAL', 'done'],
  ['2', 'done'],
  ['SKIP', 'skipped'],
  ['3', 'skipped'],
]);
/** A day that she did not mark, though Loop may count it as kept because of the days around it. */
const unmarked = ['YES_AUTO', '1', 'NO', '0', 'UNKNOWN', '-1'];
/** Amounts are written in thousandths. */
const SCALE = 1000;
const anyCount = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000));
const anyAmount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e12));

export const isHistory = ({ name }: Sheet): boolean => /(^|\/)Checkmarks\.csv$/i.test(name);

/** From the habit's own folder, or else from its column in the table of all habits. */
export function historyOf(habit: Entry, sheets: Sheet[]): History | undefined {
  const position = Number(cellAt(habit, 'logNumber')?.text);
  const own = sheets.find(
    ({ name }) => Number(/(?:^|\/)(\d{3})\b[^/]*\/[^/]+$/.exec(name)?.[1]) === position,
  );
  const name = cellAt(habit, 'action')?.text;
  const columnIn = ({ rows }: Sheet): number | undefined =>
    [...(rows[0]?.cells ?? [])].find(([index, { text }]) => index > 0 && text === name)?.[0];
  const sheet = own ?? sheets.find((one) => columnIn(one));
  if (!sheet) return undefined;
  const indexes = new Map<Column, number>([
    ['date', 0],
    ['amount', own ? 1 : (columnIn(sheet) ?? 1)],
  ]);
  if (own) indexes.set('note', 2);
  const rows = sheet.rows.filter(
    ({ cells }, at) => at > 0 || /\p{Nd}/u.test(cells.get(0)?.text ?? ''),
  );
  const header = { row: noHeadings, indexes };
  return { sheet: sheet.name, entries: rows.map((row) => ({ row, header })) };
}

/** So many times in so many days. Masar counts by the week or the month, so another period is rounded. */
function repeatOf(times: number, days: number): { repeat: Repeat; isExact: boolean } {
  if (times >= days) return { repeat: 'FREQ=DAILY', isExact: true };
  if (days === 7) return { repeat: { times, per: 'week' }, isExact: true };
  if (days === 30 || days === 31) return { repeat: { times, per: 'month' }, isExact: true };
  if (times === 1) return { repeat: `FREQ=DAILY;INTERVAL=${days}`, isExact: true };
  const monthly = Math.max(1, Math.round((30 * times) / days));
  return { repeat: { times: monthly, per: 'month' }, isExact: false };
}

/** Makes a row of Loop's list the habit that it is, with its days. Gives the notes on single days. */
export function addHabit(
  { details, unread }: Described,
  habit: Entry,
  history: History | undefined,
  read: CellReader,
): string[] {
  const times = read.number(habit, 'times', anyCount) ?? 1;
  const days = read.number(habit, 'inDays', anyCount) ?? 1;
  const { repeat, isExact } = repeatOf(times, days);
  if (!isExact) unread.push(`${times}/${days}`);
  details.repeat = repeat;
  // Masar's quantity is the least for one day.
  const kind = cellAt(habit, 'targetKind')?.text;
  if (details.quantity && (kind === 'AT_MOST' || days > 1)) {
    const sign = kind === 'AT_MOST' ? '≤' : '≥';
    unread.push([sign, details.quantity, details.unit ?? [], `/ ${days}`].flat().join(' '));
    details.quantity = null;
  }
  details.quantity ||= null;

  const readDay = read.forSheet(history?.sheet ?? '');
  const dated: [CalendarDate, Entry][] = (history?.entries ?? []).flatMap((entry) => {
    const date = readDay.date(entry, 'date');
    return date ? [[date, entry]] : [];
  });
  const notes: string[] = [];
  const marked: CalendarDate[] = [];
  for (const [date, entry] of dated.sort(([a], [b]) => a.localeCompare(b))) {
    const [value = 'NO', note] = [
      cellAt(entry, 'amount')?.text.toUpperCase(),
      cellAt(entry, 'note')?.text,
    ];
    if (note) notes.push(`${date}: ${note}`);
    if (unmarked.includes(value)) continue;
    const state = states.get(value);
    const amount = state ? 0 : (readDay.number(entry, 'amount', anyAmount) ?? 0) / SCALE;
    if (amount) (details.entries ??= []).push({ date, amount });
    if (state ?? !details.quantity) setMark(details, OWNER, date, state ?? 'done');
    marked.push(date);
  }
  details.startDate = marked[0] ?? null;
  if (isArchived(habit)) details.endDate = marked.at(-1) ?? null;
  return notes;
}
