import * as v from 'valibot';
import { utcDate } from '../calendar-date.ts';

const money = v.object({
  currency: v.string(),
  paid: v.number(),
  refunded: v.number(),
  net: v.number(),
});
export type Revenue = v.InferOutput<typeof money>;

const month = v.object({
  /** `yyyy-MM`, in UTC. */
  month: v.string(),
  trials: v.number(),
  new: v.number(),
  renewed: v.number(),
  lapsed: v.number(),
  revenue: v.array(money),
});
export type MonthFigures = v.InferOutput<typeof month>;

/** The state of the business. docs/admin.md defines each figure. */
export const overview = v.object({
  active: v.number(),
  onTrial: v.number(),
  /** Oldest first. */
  months: v.array(month),
  /** Over all those months. */
  revenue: v.array(money),
  ending: v.object({
    count: v.number(),
    soonest: v.array(
      v.object({ id: v.string(), name: v.string(), email: v.string(), endDate: v.string() }),
    ),
  }),
  waiting: v.object({ orders: v.number(), proofs: v.number(), feedback: v.number() }),
});
export type Overview = v.InferOutput<typeof overview>;

export interface Month {
  month: string;
  from: number;
  /** The first moment of the next. */
  to: number;
}

export function monthOf(time: number): string {
  return utcDate(time).slice(0, 7);
}

/** The twelve that end with the current one. */
export function lastMonths(now: number): Month[] {
  const today = new Date(now);
  const startOf = (at: number): number =>
    Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - 11 + at);
  return Array.from({ length: 12 }, (_, at) => {
    return { month: monthOf(startOf(at)), from: startOf(at), to: startOf(at + 1) };
  });
}
