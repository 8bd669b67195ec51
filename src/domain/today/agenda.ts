import type { Preferences } from '../accounts/preferences/kind.ts';
import type { CalendarDate } from '../calendar-date.ts';
import { isFinished, isMeasured } from '../plans/log/amounts.ts';
import { currentHabitDay, type HabitDay } from '../plans/log/habit-day.ts';
import { type Action, pointsOf } from '../plans/plan.ts';
import { isReadOnly, type PlanDocument, type Reader, viewerOf } from '../plans/viewer.ts';

/** A day's lists, most pressing first. `later` has what begins or ends on a day to come. */
export const sections = [
  'delayed',
  'due',
  'habits',
  'targets',
  'ongoing',
  'undated',
  'later',
] as const;
export type Section = (typeof sections)[number];

export interface Placed<P extends PlanDocument = PlanDocument> {
  plan: P;
  action: Action;
  /** For a habit: the day that it stands for. */
  day?: HabitDay;
}

/** An action wherever it stands, with the day of a habit that is due. */
export function placed<P extends PlanDocument>(plan: P, action: Action, reader: Reader): Placed<P> {
  const day = action.repeat ? currentHabitDay(action, viewerOf(plan, reader)) : undefined;
  return { plan, action, day: day && (day.isDue || day.state !== 'open') ? day : undefined };
}

export interface AgendaList<P extends PlanDocument> {
  items: Placed<P>[];
  /** Listed or not. */
  total: number;
}

export type Agenda<P extends PlanDocument> = Record<Section, AgendaList<P>>;

export interface AgendaView {
  /** How many to list in each section. One that is not named lists none. */
  most: Partial<Record<Section, number>>;
  /** Ticked actions that keep their place, so that a slip of the finger can be undone. */
  kept?: ReadonlySet<string>;
  /** Those that the screen shows elsewhere. */
  leftOut?: ReadonlySet<string>;
}

/** For an action that does not repeat. It compares text alone, since it runs for every action at each start. */
export function sectionOf(action: Action, today: CalendarDate): Section {
  const { startDate, endDate } = action;
  if (startDate && startDate > today) return 'later';
  if (endDate && endDate <= today) return endDate === today ? 'due' : 'delayed';
  if (isMeasured(action)) return 'targets';
  if (startDate) return 'ongoing';
  return endDate ? 'later' : 'undated';
}

type Order = (a: Action, b: Action) => number;

function sooner(a: CalendarDate | null, b: CalendarDate | null): number {
  if (a === b) return 0;
  return a && (!b || a < b) ? -1 : 1;
}

const heavier: Order = (a, b) => pointsOf(b) - pointsOf(a) || sooner(a.endDate, b.endDate);
const asPlanned: Order = () => 0;

const orders: Record<Section, Order> = {
  delayed: heavier,
  due: heavier,
  habits: asPlanned,
  targets: asPlanned,
  ongoing: (a, b) => sooner(a.endDate, b.endDate) || heavier(a, b),
  undated: heavier,
  later: (a, b) => sooner(a.startDate ?? a.endDate, b.startDate ?? b.endDate) || heavier(a, b),
};

/** The head of a list. It never holds more than twice the items that it gives. */
class Head<P extends PlanDocument> {
  private readonly items: Placed<P>[] = [];
  private total = 0;
  private last: Action | undefined;

  constructor(
    private readonly most: number,
    private readonly order: Order,
  ) {}

  add(plan: P, action: Action, day?: HabitDay): void {
    this.total += 1;
    if (this.most === 0 || (this.last && this.order(action, this.last) >= 0)) return;
    if (this.items.push({ plan, action, day }) > 2 * this.most) this.list();
  }

  list(): AgendaList<P> {
    const { items, total, most, order } = this;
    items.sort((a, b) => order(a.action, b.action)).splice(most);
    this.last = items[most - 1]?.action;
    return { items, total };
  }
}

function bySection<T>(make: (section: Section) => T): Record<Section, T> {
  // Every section is there.
  return Object.fromEntries(sections.map((one) => [one, make(one)])) as Record<Section, T>;
}

export function shownPlans<P extends PlanDocument>(
  plans: P[],
  { hiddenPlans }: Pick<Preferences, 'hiddenPlans'>,
): P[] {
  const hidden = new Set(hiddenPlans);
  return plans.filter(({ id, data }) => !hidden.has(id) && !data.archived);
}

/** One pass over the actions. Of a plan that she can only read, it takes just what is due or under way. */
export function agendaOn<P extends PlanDocument>(
  plans: P[],
  reader: Reader,
  { most, kept, leftOut }: AgendaView,
): Agenda<P> {
  const { today } = reader;
  const heads = bySection((section) => new Head<P>(most[section] ?? 0, orders[section]));
  function addHabit(plan: P, action: Action): void {
    const day = currentHabitDay(action, viewerOf(plan, reader));
    const isShown = day.date === today ? day.isDue || day.state === 'done' : day.state === 'open';
    if (isShown || kept?.has(action.id)) heads.habits.add(plan, action, day);
  }
  function add(plan: P, action: Action): void {
    if (isFinished(action) && !kept?.has(action.id)) return;
    const section = sectionOf(action, today);
    if (!isReadOnly(plan) || section === 'delayed' || section === 'due')
      heads[section].add(plan, action);
    else if (action.startDate && section !== 'later') heads.ongoing.add(plan, action);
  }
  for (const plan of plans) {
    for (const aspect of plan.data.aspects) {
      for (const goal of aspect.goals) {
        for (const action of goal.actions) {
          if (leftOut?.has(action.id)) continue;
          if (!action.repeat) add(plan, action);
          else if (!isReadOnly(plan)) addHabit(plan, action);
        }
      }
    }
  }
  return bySection((section) => heads[section].list());
}

/** What is open and ends today or is delayed, heaviest first, and then the habits that are still open. */
export function dueOn<P extends PlanDocument>(plans: P[], reader: Reader): Placed<P>[] {
  const most = { delayed: Infinity, due: Infinity, habits: Infinity };
  const { delayed, due, habits } = agendaOn(plans, reader, { most });
  return [
    ...[...delayed.items, ...due.items].sort((a, b) => heavier(a.action, b.action)),
    ...habits.items.filter(({ day }) => day?.state === 'open'),
  ];
}
