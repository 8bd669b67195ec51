import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { type CalendarDate, displayDate } from '../../calendar-date.ts';
import { explainIssue } from '../../validation.ts';
import type { Column } from './columns.ts';
import { type DateOrder, dateReadings, hasTimeZone, lacksFullYear, looksHijri } from './dates.ts';
import { cellAt, type Entry } from './entries.ts';
import { type DecimalMark, numberReadings } from './numbers.ts';
import { type Cell, columnLetter, excerpt } from './sheet.ts';
import { readStatus } from './statuses.ts';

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
  readonly badCells: BadCell[] = [];
  /** One example of each kind of date whose reading took a judgement. */
  readonly notes = new Map<'year' | 'zone', MessageDescriptor>();

  constructor(
    private readonly dateOrder: DateOrder,
    private readonly decimalMark: DecimalMark,
  ) {}

  refuse({ row, header }: Entry, column: Column | number, reason: MessageDescriptor): null {
    const index = typeof column === 'number' ? column : (header.indexes.get(column) ?? 0);
    const heading = excerpt(header.row.cells.get(index)?.text ?? '');
    this.badCells.push({ row: row.number, column: columnLetter(index), heading, reason });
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
    if (!cell) return null;
    if (cell.type === 'date') return cell.date;
    const readings = dateReadings(cell.type === 'number' ? String(cell.value) : cell.text);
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
    const doubt = lacksFullYear(cell.text, read)
      ? 'year'
      : hasTimeZone(cell.text)
        ? 'zone'
        : undefined;
    if (doubt && !this.notes.has(doubt)) {
      const date = displayDate(read);
      this.notes.set(doubt, msg`Dates such as “${text}” were read as ${date}.`);
    }
    return read;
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

  complete(entry: Entry): boolean {
    const cell = this.cell(entry, 'status');
    if (!cell) return false;
    const complete = readStatus(cell);
    if (complete === undefined) {
      const text = excerpt(cell.text);
      this.refuse(
        entry,
        'status',
        msg`“${text}” is not a status. Write Completed or Not Completed.`,
      );
    }
    return complete ?? false;
  }

  private cell(entry: Entry, column: Column): Cell | null {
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
