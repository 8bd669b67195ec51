import * as v from 'valibot';
import { signedInDevice } from '../accounts/sign-in.ts';
import { user } from '../accounts/user.ts';
import { order } from '../billing/order.ts';
import { type CalendarDate, utcDate } from '../calendar-date.ts';

export const CUSTOMERS_PER_PAGE = 20;

export const subscriptionFilter = v.picklist(['any', 'active', 'ended', 'never']);
export type SubscriptionFilter = v.InferOutput<typeof subscriptionFilter>;

/** All that an Admin sees of an account. Nothing of her documents is in it, not even a count. */
export const customer = v.object({
  id: v.string(),
  name: v.string(),
  email: v.string(),
  phone: v.nullable(v.string()),
  country: v.nullable(v.string()),
  isAdmin: v.boolean(),
  subscriptionStatus: user.entries.subscriptionStatus,
  endDate: v.nullable(v.string()),
  createdAt: v.string(),
});
export type Customer = v.InferOutput<typeof customer>;

export const customerDetails = v.object({
  ...customer.entries,
  devices: v.array(signedInDevice),
  orders: v.array(order),
});
export type CustomerDetails = v.InferOutput<typeof customerDetails>;

/** The day `months` after the current end, or after today if that has passed. */
export function dayAfterMonths(end: number | null, months: number, now: number): CalendarDate {
  const from = new Date(Math.max(end ?? now, now));
  const [year, month] = [from.getUTCFullYear(), from.getUTCMonth() + months];
  const lastOfMonth = Date.UTC(year, month + 1, 0);
  return utcDate(Math.min(Date.UTC(year, month, from.getUTCDate()), lastOfMonth));
}
