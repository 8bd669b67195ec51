import { addDays, type CalendarDate, utcDate } from '../../calendar-date.ts';
import { DAY_MS } from '../../limits.ts';

export interface Schedule {
  time: string;
  timeZone: string;
  /** The date of the last reminder, on which there is no second one. */
  sentOn: CalendarDate | null;
}

/** Making a format is slow, and one zone is asked about many times in a row. */
let last: { timeZone: string; format: Intl.DateTimeFormat } | undefined;

/** How far the zone's clocks are ahead of UTC at that moment, in ms. */
function offsetAt(moment: number, timeZone: string): number {
  if (last?.timeZone !== timeZone) {
    last = {
      timeZone,
      format: new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
    };
  }
  const [, sign, hours, minutes] = /GMT([+-])(\d+):(\d+)/.exec(last.format.format(moment)) ?? [];
  return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000 : 0;
}

export function isTimeZone(name: string): boolean {
  try {
    offsetAt(0, name);
    return true;
  } catch {
    return false;
  }
}

export function dateInZone(moment: number, timeZone: string): CalendarDate {
  return utcDate(moment + offsetAt(moment, timeZone));
}

/** A local time that happens twice means the first. A skipped one moves later by the jump. */
function momentOf(date: CalendarDate, { time, timeZone }: Schedule): number {
  const wall = Date.parse(`${date}T${time}:00Z`);
  const before = wall - offsetAt(wall - DAY_MS, timeZone);
  const after = wall - offsetAt(wall + DAY_MS, timeZone);
  return [before, after].find((moment) => moment + offsetAt(moment, timeZone) === wall) ?? before;
}

const NEVER = Number.MAX_SAFE_INTEGER;

export function nextReminderAt(schedule: Schedule, now: number): number {
  if (!schedule.time) return NEVER;
  for (let date = dateInZone(now, schedule.timeZone); ; date = addDays(date, 1)) {
    const moment = momentOf(date, schedule);
    if (moment > now && date > (schedule.sentOn ?? '')) return moment;
  }
}
