import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CalendarDate } from '../../calendar-date.ts';
import { listLines } from '../../text/list-lines.ts';
import { actionFields } from '../plan.ts';
import type { CellReader } from './cell-reader.ts';
import { detailsOf } from './details.ts';
import { aboutRows, cellAt, type Entry, someOf } from './entries.ts';
import { addHabit, type History } from './habit-history.ts';
import type { Layout } from './layouts.ts';
import type { Log } from './log-sheet.ts';
import type { Line } from './outline.ts';
import type { Place } from './places.ts';
import { excerpt } from './sheet.ts';
import type { Meaning } from './statuses.ts';

/** All that has been settled about a sheet before its rows are read. */
interface Settled {
  read: CellReader;
  layout: Layout | undefined;
  today: CalendarDate;
  places: Map<Entry, Place>;
  meanings: Map<Entry, Meaning>;
  /** Of Masar's own Log sheet, by number. */
  logs: Map<string, Log>;
  histories: Map<Entry, History | undefined>;
}

const rowNotes = {
  skipped: (rows: string) =>
    msg`Some rows were left out because of their status. Row numbers: ${rows}`,
  goalsOnly: (rows: string) =>
    msg`A goal has no dates or status of its own, so an action of its name holds them. Row numbers: ${rows}`,
  unread: (rows: string) =>
    msg`A date, repeat or target that Masar has no form for was kept in the action’s note. Row numbers: ${rows}`,
  backwards: (rows: string) => msg`Some actions end before they start. Row numbers: ${rows}`,
  openButDated: (rows: string) =>
    msg`A date of completion was left out where the status is not Completed. Row numbers: ${rows}`,
  withoutLog: (rows: string) =>
    msg`Some actions come without their history, which is in a workbook’s Log sheet. Row numbers: ${rows}`,
  withoutHistory: (rows: string) =>
    msg`Some habits come without their history. Import the whole ZIP file to have it. Row numbers: ${rows}`,
};

/** Reads each row as an action, or as only an aspect or a goal. */
export function linesOf(
  entries: Entry[],
  settled: Settled,
): { lines: Line[]; notes: MessageDescriptor[] } {
  const { read, places, meanings, logs, histories } = settled;
  const noted = new Map<(rows: string) => MessageDescriptor, number[]>(
    Object.values(rowNotes).map((note) => [note, []]),
  );

  function lineOf(entry: Entry): Line[] {
    const note = (kind: keyof typeof rowNotes): unknown =>
      noted.get(rowNotes[kind])?.push(entry.row.number);
    const { indexes, row: headerRow } = entry.header;
    if (meanings.get(entry) === 'skip') {
      note('skipped');
      return [];
    }
    const line = { entry, ...places.get(entry) };
    const [, goal, written] = (['aspect', 'goal', 'action'] as const).map(
      (column) => read.text(entry, column, actionFields.name) ?? cellAt(entry, column)?.text,
    );
    if (entry.opensGoal) return [line];
    // With no headings it is a list as someone typed it, with its bullets and boxes.
    const [listed, second] = headerRow.number === 0 && written ? listLines(written) : [];
    const isDone = meanings.get(entry) === 'done' || Boolean(listed?.done);
    const described = detailsOf(entry, isDone, settled);
    const { details, unread } = described;
    const isHabit = indexes.has('times');
    const remarks = isHabit ? addHabit(described, entry, histories.get(entry), read) : [];
    details.note = read.note(entry, [...(entry.comments ?? []), ...unread, ...remarks]);

    const hasDetails = Object.values(details).some(Boolean);
    const standsIn = !indexes.has('action') && hasDetails;
    const name = standsIn ? goal : listed && !second ? listed.text : written;
    if (!name) {
      const column = indexes.has('action') ? 'action' : 'goal';
      if (hasDetails)
        read.refuse(entry, column, msg`The cell is empty, but the row has details of an action.`);
      return [line];
    }
    const number = isHabit ? undefined : cellAt(entry, 'logNumber')?.text;
    const log = number ? logs.get(number) : undefined;
    // A row that was copied does not double the history.
    if (number) logs.delete(number);
    const { startDate, endDate } = details;
    if (standsIn) note('goalsOnly');
    if (unread.length > 0) note('unread');
    if (startDate && endDate && endDate < startDate) note('backwards');
    if (!isDone && cellAt(entry, 'completedOn')) note('openButDated');
    if (number && !log) note('withoutLog');
    if (isHabit && !histories.get(entry)) note('withoutHistory');
    return [{ ...line, action: { name, ...details, ...log } }];
  }

  const lines = entries.flatMap(lineOf);
  const notes = [...noted].flatMap(([note, rows]) => aboutRows(rows, note));
  if (logs.size > 0) {
    const numbers = someOf([...logs.keys()].map(excerpt));
    notes.push(
      msg`Records of the Log sheet that belong to no action were left out. Log numbers: ${numbers}`,
    );
  }
  return { lines, notes };
}
