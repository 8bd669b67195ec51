import { msg } from '@lingui/core/macro';
import { byDate, type CalendarDate, daysBetween } from '../../calendar-date.ts';
import { type Doer, OWNER } from '../../documents/doer.ts';
import { type Action, type Entry, rounded } from '../plan.ts';

export const amountLabel = msg({ message: 'Amount', context: 'towards a quantity' });

/** A quantity is a target once it has a unit or an entry. Until then it is a label. */
export function isMeasured({ quantity, unit, entries }: Action): boolean {
  return Boolean(quantity && (unit || entries?.length));
}

export function doerOf({ by }: Pick<Entry, 'by'>): Doer {
  return by ?? OWNER;
}

const sums = new WeakMap<Entry[], Map<Doer, Map<CalendarDate, number>>>();

/** What one doer has entered, by date. */
export function amountsOf(
  { entries }: Action,
  doer: Doer,
): ReadonlyMap<CalendarDate, number> | undefined {
  if (!entries) return undefined;
  let byDoer = sums.get(entries);
  if (!byDoer) {
    sums.set(entries, (byDoer = new Map()));
    for (const entry of entries) {
      const hers = byDoer.get(doerOf(entry)) ?? new Map<CalendarDate, number>();
      byDoer.set(
        doerOf(entry),
        hers.set(entry.date, rounded((hers.get(entry.date) ?? 0) + entry.amount)),
      );
    }
  }
  return byDoer.get(doer);
}

/** How far everyone's entries have taken an action that does not repeat. */
export interface Total {
  total: number;
  /** The total after each entry, by date. */
  steps: { entry: Entry; total: number }[];
  /** The entry that reached the quantity. */
  reachedBy: Entry | undefined;
}

const totals = new WeakMap<Action, Total>();

export function totalOf(action: Action): Total {
  const known = totals.get(action);
  if (known) return known;
  const { entries = [], quantity } = action;
  let total = 0;
  const steps = entries
    .filter(({ isPast }) => !isPast)
    .sort(byDate)
    .map((entry) => ({ entry, total: (total = rounded(total + entry.amount)) }));
  const result = {
    total,
    steps,
    reachedBy: steps.find((step) => quantity && step.total >= quantity)?.entry,
  };
  totals.set(action, result);
  return result;
}

/** The entry that finished an action which nobody has ticked. */
export function finishingEntry(action: Action): Entry | undefined {
  return action.entries && !action.repeat && !action.complete
    ? totalOf(action).reachedBy
    : undefined;
}

/** Whether an action that does not repeat is ticked, or has reached its quantity. */
export function isFinished(action: Action): boolean {
  return !action.repeat && (action.complete || finishingEntry(action) !== undefined);
}

/** Where an even pace from its start, or else its first entry, would be at the end of a date. */
export function evenPaceOn(action: Action, date: CalendarDate): number | undefined {
  const { quantity, endDate } = action;
  const start = action.startDate ?? totalOf(action).steps[0]?.entry.date;
  if (!quantity || !start || !endDate || endDate < start) return undefined;
  const share = (daysBetween(start, date) + 1) / (daysBetween(start, endDate) + 1);
  return rounded(quantity * Math.min(Math.max(share, 0), 1));
}

/** How far ahead of the even pace it is, in whole units, or in tenths for a target under ten. */
export function leadOn(action: Action, today: CalendarDate): number | undefined {
  const pace = evenPaceOn(action, today);
  const steps = (action.quantity ?? 0) < 10 ? 10 : 1;
  return pace === undefined
    ? undefined
    : Math.round((totalOf(action).total - pace) * steps) / steps + 0;
}

/** Amounts to offer at one tap: her last, and round ones that suit the quantity. */
export function usualAmounts({ quantity, entries, repeat }: Action): number[] {
  const target = quantity ?? 1;
  const step = 10 ** Math.max(0, Math.floor(Math.log10(target / (repeat ? 10 : 100))));
  const round = (step > 1 ? [1, 5, 10] : [1, 2, 5]).map((times) => times * step);
  const last = entries?.at(-1)?.amount;
  return [
    ...new Set([...round.filter((one, at) => at === 0 || one <= target), ...(last ? [last] : [])]),
  ].sort((a, b) => a - b);
}
