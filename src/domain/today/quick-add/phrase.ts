import type { CalendarDate } from '../../calendar-date.ts';
import type { Day } from '../../plans/schedules/calendars.ts';
import type { Repeat } from '../../plans/schedules/repeat.ts';

export interface Values {
  date: CalendarDate;
  /** `HH:mm`. */
  time: string;
  repeat: Repeat;
}

export interface Now {
  today: Day;
  weekStart: number;
}

type Groups = Record<string, string | undefined>;

/** A way to say something. `read` gives undefined if the words turn out to name nothing, as "31 June" does. */
export interface Phrase<Value> {
  pattern: RegExp;
  read(groups: Groups, now: Now): Value | undefined;
}

/** It matches whole words. */
export function phrase<Value>(pattern: string, read: Phrase<Value>['read']): Phrase<Value> {
  return { pattern: new RegExp(`(?<=^| )(?:${pattern})(?= |$)`, 'gu'), read };
}
