import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { type CalendarDate, displayDate } from '../../calendar-date.ts';
import { type DecimalMark, numberReadings } from '../../text/numbers.ts';
import { explainIssue } from '../../validation.ts';
import { actionFields } from '../plan.ts';
import type { Column } from './columns.ts';
import {
  type DateOrder,
  dateReadings,
  dayIn,
  lacksFullYear,
  looksHijri,
  momentOf,
  partsOfRange,
} from './dates.ts';
import { cellAt, type Entry } from './entries.ts';
import { type Cell, columnLetter, excerpt } from './sheet.ts';

export interface BadCell {
  /** Set unless it is the plan's own. */
  sheet?: string;
  row: number;
  column: string;
  heading: string;
  reason: MessageDescriptor;
}

function reasonFor({ type, requirement }: v.BaseIssue<unknown>, text: string): MessageDescriptor {
  const limit = Number(requirement);
  switch (type) {
    case 'max_code_points':
      return msg`“${text}” is too long. The most characters allowed is ${limit}.`;
    case 'min_value':
      return msg`“${text}” must be at least ${limit}.`;
    case 'gt_value':
      return msg`“${text}” must be more than ${limit}.`;
    case 'max_value':
      return msg`“${text}” must be at most ${limit}.`;
    default:
      return msg`“${text}” must be a number, such as 12 or 2.5.`;
  }
}

/** Turns cells into an action's values, and gathers the bad ones instead of stopping at the first. */
export class CellReader {
  /** One example of each kind of date whose reading took a judgement. */
  readonly notes = new Map<'year' | 'zone', MessageDescriptor>();

  constructor(
    private readonly dateOrder: DateOrder,
    private readonly decimalMark: DecimalMark,
    private readonly deviceZone: string,
    private readonly sheet?: string,
    readonly badCells: BadCell[] = [],
  ) {}

  /** A reader for another sheet of the file, whose bad cells join these. */
  forSheet(name: string): CellReader {
    return new CellReader(this.dateOrder, this.decimalMark, this.deviceZone, name, this.badCells);
  }

  refuse({ row, header }: Entry, column: Column | number, reason: MessageDescriptor): null {
    const index = typeof column === 'number' ? column : (header.indexes.get(column) ?? 0);
    const heading = excerpt(header.row.cells.get(index)?.text ?? '');
    this.badCells.push({
      sheet: this.sheet,
      row: row.number,
      column: columnLetter(index),
      heading,
      reason,
    });
    return null;
  }

  text(entry: Entry, column: Column, schema: v.GenericSchema): string | null {
    const cell = this.cell(entry, column);
    return cell && this.checked(entry, column, schema, cell.text, cell);
  }

  number(entry: Entry, column: Column, schema: v.GenericSchema): number | null {
    const cell = this.cell(entry, column);
    if (!cell) return null;
    if (cell.type === 'number') return this.checked(entry, column, schema, cell.value, cell);
    const readings = cell.type === 'text' ? numberReadings(cell.text) : {};
    const value = readings[this.decimalMark] ?? readings.point ?? readings.comma ?? NaN;
    return this.checked(entry, column, schema, value, cell);
  }

  date(entry: Entry, column: Column): CalendarDate | null {
    const cell = this.cell(entry, column);
    return cell && this.dateIn(entry, column, cell);
  }

  /** The start and the end, either of whose cells may hold both. */
  span(entry: Entry): [CalendarDate | null, CalendarDate | null] {
    const [starts = [], ends = []] = (['startDate', 'endDate'] as const).map((column) => {
      const cell = this.cell(entry, column);
      if (cell?.type !== 'text') return [cell && this.dateIn(entry, column, cell)];
      return partsOfRange(cell.text).map((text) => this.dateIn(entry, column, { ...cell, text }));
    });
    const start = starts[0] ?? (ends.length > 1 ? ends[0] : null);
    return [start ?? null, ends.at(-1) ?? starts[1] ?? null];
  }

  /** The note's columns and these further lines, as one text. */
  note(entry: Entry, lines: string[]): string | null {
    const others = (entry.header.moreNotes ?? []).map((index) => entry.row.cells.get(index));
    const cells = [this.cell(entry, 'note'), ...others];
    const text = [...cells.map((cell) => cell?.text), ...lines].filter(Boolean).join('\n');
    return text
      ? this.checked(entry, 'note', actionFields.note, text, { type: 'text', text })
      : null;
  }

  tellOf(doubt: 'year' | 'zone', written: string, read: CalendarDate): void {
    const [text, date] = [excerpt(written), displayDate(read)];
    if (!this.notes.has(doubt))
      this.notes.set(doubt, msg`Dates such as “${text}” were read as ${date}.`);
  }

  private dateIn(entry: Entry, column: Column, cell: Cell): CalendarDate | null {
    if (cell.type === 'date') return cell.date;
    const written = cell.type === 'number' ? String(cell.value) : cell.text;
    const readings = dateReadings(written);
    const read = readings[this.dateOrder];
    const text = excerpt(cell.text);
    if (!read) {
      const possible = readings['day-first'] ?? readings['month-first'];
      const misordered =
        this.dateOrder === 'day-first'
          ? msg`“${text}” has the month first, but this sheet is read with the day first.`
          : msg`“${text}” has the day first, but this sheet is read with the month first.`;
      const unknown = msg`“${text}” is not a date. Write the day, month and year, such as 25-03-2027.`;
      return this.refuse(entry, column, possible ? misordered : unknown);
    }
    if (looksHijri(read)) {
      return this.refuse(
        entry,
        column,
        msg`“${text}” looks like a Hijri date. Write a Gregorian one.`,
      );
    }
    const moment = momentOf(written, read);
    // A time that is written with an offset is already in its writer's zone.
    const zone = moment && (cellAt(entry, 'timeZone')?.text ?? (moment.isUtc && this.deviceZone));
    const day = moment && zone ? dayIn(zone, moment.time) : read;
    if (!day) {
      const text = excerpt(String(zone));
      return this.refuse(
        entry,
        'timeZone',
        msg`“${text}” is not a time zone, such as Asia/Riyadh.`,
      );
    }
    if (moment ?? lacksFullYear(cell.text, read))
      this.tellOf(moment ? 'zone' : 'year', cell.text, day);
    return day;
  }

  /** A value that is written in a form of Masar's own, which `read` undoes. */
  coded<T>(
    entry: Entry,
    column: Column,
    schema: v.GenericSchema<unknown, T>,
    read: (text: string) => unknown,
  ): T | null {
    const cell = this.cell(entry, column);
    const result = cell && v.safeParse(schema, read(cell.text));
    if (!result || result.success) return result && result.output;
    return this.refuse(entry, column, explainIssue(result.issues[0], `“${excerpt(cell.text)}”`));
  }

  cell(entry: Entry, column: Column): Cell | null {
    const cell = cellAt(entry, column);
    if (cell?.type !== 'error') return cell ?? null;
    return this.refuse(entry, column, msg`The formula has an error, or was saved with no result.`);
  }

  private checked<T>(
    entry: Entry,
    column: Column,
    schema: v.GenericSchema,
    value: T,
    { text }: Cell,
  ): T | null {
    const issue = v.safeParse(Number.isNaN(value) ? v.number() : schema, value).issues?.[0];
    return issue ? this.refuse(entry, column, reasonFor(issue, excerpt(text))) : value;
  }
}
