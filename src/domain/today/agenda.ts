import type { Preferences } from '../accounts/preferences/kind.ts';
import { addDays, type CalendarDate } from '../calendar-date.ts';
import { ENDING_DAYS } from '../plans/action-status.ts';
import type { Action, Goal, Plan } from '../plans/plan.ts';

/** Why an action is on a day's agenda, most pressing first. */
export const urgencies = ['delayed', 'due', 'ongoing'] as const;
export type Urgency = (typeof urgencies)[number];

export interface PlanDocument {
  id: string;
  data: Plan;
}

export interface AgendaItem<P extends PlanDocument = PlanDocument> {
  plan: P;
  goal: Goal;
  action: Action;
  urgency: Urgency;
}

export interface Agenda<P extends PlanDocument> {
  items: AgendaItem<P>[];
  /** All the open actions, listed or not. */
  counts: Record<Urgency, number>;
  /** How many actions were ticked on the date. */
  done: number;
}

export interface AgendaView {
  /** How many items to list. */
  most: number;
  only?: readonly Urgency[];
  /** Ticked actions that keep their place, so that a slip of the finger can be undone. */
  kept?: ReadonlySet<string>;
}

/** As `statusOf` has it, by comparing text alone: this runs for every action at each start. */
function urgencyOf(
  { startDate, endDate }: Action,
  date: CalendarDate,
  soon: CalendarDate,
): Urgency | undefined {
  if (startDate && startDate > date) return undefined;
  if (endDate && endDate <= date) return endDate === date ? 'due' : 'delayed';
  return startDate || (endDate && endDate <= soon) ? 'ongoing' : undefined;
}

/** The heavier first, then the one that ends sooner. */
function compare(a: Action, b: Action): number {
  const heavier = (b.weight ?? 0) - (a.weight ?? 0);
  if (heavier || a.endDate === b.endDate) return heavier;
  return a.endDate && (!b.endDate || a.endDate < b.endDate) ? -1 : 1;
}

export function shownPlans<P extends PlanDocument>(
  plans: P[],
  { hiddenPlans }: Pick<Preferences, 'hiddenPlans'>,
): P[] {
  const hidden = new Set(hiddenPlans);
  return plans.filter(({ id }) => !hidden.has(id));
}

/** One pass over the actions, which never holds more than twice the items that it lists. */
export function agendaOn<P extends PlanDocument>(
  plans: P[],
  date: CalendarDate,
  { most, only = urgencies, kept }: AgendaView,
): Agenda<P> {
  const soon = addDays(date, ENDING_DAYS);
  const agenda: Agenda<P> = { items: [], counts: { delayed: 0, due: 0, ongoing: 0 }, done: 0 };
  const { items, counts } = agenda;
  let last: Action | undefined;
  const trim = (): void => {
    items.sort((a, b) => compare(a.action, b.action)).splice(most);
    last = items[most - 1]?.action;
  };
  for (const plan of plans) {
    for (const aspect of plan.data.aspects) {
      for (const goal of aspect.goals) {
        for (const action of goal.actions) {
          if (action.complete) {
            if (action.completedOn === date) agenda.done += 1;
            if (!kept?.has(action.id)) continue;
          }
          const urgency = urgencyOf(action, date, soon);
          if (!urgency) continue;
          if (!action.complete) counts[urgency] += 1;
          if (!only.includes(urgency) || (last && compare(action, last) >= 0)) continue;
          if (items.push({ plan, goal, action, urgency }) > 2 * most) trim();
        }
      }
    }
  }
  trim();
  return agenda;
}

/** The open actions that end on `date` or are delayed by then, in plans not hidden, heaviest first. */
export function dueOn<P extends PlanDocument>(
  plans: P[],
  preferences: Pick<Preferences, 'hiddenPlans'>,
  date: CalendarDate,
): AgendaItem<P>[] {
  const view = { most: Infinity, only: ['delayed', 'due'] } as const;
  return agendaOn(shownPlans(plans, preferences), date, view).items;
}
