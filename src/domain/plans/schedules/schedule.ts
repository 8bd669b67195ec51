import type { CalendarDate } from '../../calendar-date.ts';
import type { Action } from '../plan.ts';
import { dateOf, type Day, dayOf, gregorian, type Span, weekOf } from './calendars.ts';
import type { Quota } from './repeat.ts';
import { daysOfRule, type RuleDays } from './rule-days.ts';
import { readRule } from './rule.ts';

/** No schedule is followed further than this from today, in either direction. */
export const HORIZON_DAYS = 30 * 366;
const WEEK = 7;
const YEAR = 366;

export type Scheduled = Pick<
  Action,
  'startDate' | 'endDate' | 'repeat' | 'repeatFrom' | 'earlier' | 'pauses' | 'postponed'
>;

interface Stretch {
  from: Day;
  days?: RuleDays;
  quota?: Quota;
}

/** The days on which an action is due. They are worked out, and never stored. */
export class Schedule {
  readonly first: Day;
  /** Infinity if it never ends. */
  readonly last: Day;
  /** The days that she has moved, of those that a rule names, and where each went. */
  readonly moves: ReadonlyMap<Day, Day>;
  /** The last day that a rule can name. */
  private readonly end: Day;
  private readonly arrivals: ReadonlySet<Day>;
  private readonly stretches: Stretch[];
  private readonly pauses: [from: Day, until: Day][];

  constructor(action: Scheduled) {
    const { startDate, endDate, repeat, repeatFrom, earlier, pauses, postponed } = action;
    this.stretches = [...(earlier ?? []), { from: repeatFrom, repeat }].flatMap(
      (one): Stretch[] => {
        const [start, since] = [startDate ?? one.from, one.from ?? startDate];
        if (!start || !since) return [];
        const from = Math.max(dayOf(start), dayOf(since));
        if (typeof one.repeat !== 'string') return [{ from, quota: one.repeat ?? undefined }];
        const rule = readRule(one.repeat);
        return [{ from, days: 'part' in rule ? undefined : daysOfRule(rule, dayOf(start)) }];
      },
    );
    this.pauses = (pauses ?? []).map(({ from, until }) => [
      dayOf(from),
      until ? dayOf(until) : Infinity,
    ]);
    const current = this.stretches.at(-1);
    const ruleEnd = current?.days ? Math.max(current.days.last, current.from - 1) : Infinity;
    this.end = Math.min(endDate ? dayOf(endDate) : Infinity, ruleEnd);
    const moves = (postponed ?? []).map(({ from, to }) => [dayOf(from), dayOf(to)] as const);
    this.moves = new Map(moves.filter(([from]) => this.isNamed(from)));
    this.arrivals = new Set(this.moves.values());
    const arrivals = [...this.arrivals];
    this.first = arrivals.reduce((a, b) => Math.min(a, b), this.stretches[0]?.from ?? Infinity);
    this.last = arrivals.reduce((a, b) => Math.max(a, b), this.end);
  }

  isPaused(day: Day): boolean {
    return this.pauses.some(([from, until]) => day >= from && day < until);
  }

  /** Whether it is due on this very day, by a rule or because another day was moved here. */
  has(day: Day): boolean {
    if (this.arrivals.has(day)) return !this.isPaused(day);
    return this.isNamed(day) && !this.moves.has(day);
  }

  /** The days of a rule that fall due on this one: itself, and those that were moved here. */
  originsOf(day: Day): Day[] {
    const moved = [...this.moves].flatMap(([from, to]) => (to === day ? from : []));
    return this.isNamed(day) && !this.moves.has(day) ? [day, ...moved] : moved;
  }

  quotaOn(day: Day): Quota | undefined {
    return this.stretchOn(day)?.quota;
  }

  /** The first days on which it is due, from a day on. */
  next(from: Day, count: number, within = HORIZON_DAYS): Day[] {
    const days: Day[] = [];
    const start = Math.max(from, this.first);
    for (
      let day = start;
      day <= Math.min(this.last, start + within) && days.length < count;
      day += 1
    ) {
      if (this.has(day)) days.push(day);
    }
    return days;
  }

  /**
   * The day that a tick made today is for. A missed day lapses, unless it has more than a week to
   * itself on both sides, as a rent has: that one stays due until the next.
   */
  currentDay(today: Day): Day {
    if (this.isPaused(today) || this.quotaOn(today)) return today;
    const earliest = Math.max(
      today - YEAR,
      this.stretches.findLast(({ from }) => from <= today)?.from ?? Infinity,
    );
    let day = today;
    while (day >= earliest && !this.has(day) && !this.moves.has(day)) day -= 1;
    if (day < earliest || day === today) return today;
    const [origin = day] = this.originsOf(day);
    const { days } = this.stretchOn(origin) ?? {};
    for (let gap = 1; gap <= WEEK; gap += 1)
      if (days?.has(origin - gap) || days?.has(origin + gap)) return today;
    return Math.min(this.moves.get(origin) ?? day, today);
  }

  private isNamed(day: Day): boolean {
    return this.stretchOn(day)?.days?.has(day) ?? false;
  }

  private stretchOn(day: Day): Stretch | undefined {
    if (day > this.end || this.isPaused(day)) return undefined;
    return this.stretches.findLast(({ from }) => from <= day);
  }
}

const schedules = new WeakMap<Scheduled, Schedule>();

export function scheduleOf(action: Scheduled): Schedule {
  const schedule = schedules.get(action) ?? new Schedule(action);
  schedules.set(action, schedule);
  return schedule;
}

export function nextDates(action: Scheduled, from: CalendarDate, count: number): CalendarDate[] {
  return scheduleOf(action).next(dayOf(from), count).map(dateOf);
}

export function periodOf({ per }: Quota, day: Day, weekStart: number): Span {
  return per === 'week' ? weekOf(day, weekStart) : gregorian(day);
}

/** The fields that make a schedule count from a date, while earlier days keep the one that they had. */
export function countingFrom(
  former: Scheduled,
  from: CalendarDate,
): Pick<Scheduled, 'repeatFrom' | 'earlier'> {
  const all = [
    ...(former.earlier ?? []),
    { from: former.repeatFrom ?? null, repeat: former.repeat ?? null },
  ];
  const earlier = all.filter((one) => (one.from ?? former.startDate ?? from) < from);
  // A time before it first repeated needs no record.
  return { repeatFrom: from, earlier: earlier.some(({ repeat }) => repeat) ? earlier : null };
}
