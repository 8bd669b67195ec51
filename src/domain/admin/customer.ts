import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { signedInDevice } from '../accounts/sign-in.ts';
import { user } from '../accounts/user.ts';
import { order } from '../billing/order.ts';
import { type CalendarDate, utcDate } from '../calendar-date.ts';

export const CUSTOMERS_PER_PAGE = 20;

/** How far ahead "ending" looks. */
export const ENDING_DAYS = 30;

export const subscriptionFilter = v.picklist([
  'any',
  'active',
  'trial',
  'ending',
  'ended',
  'never',
]);
export type SubscriptionFilter = v.InferOutput<typeof subscriptionFilter>;

export const customerFilter = v.object({
  search: v.optional(v.pipe(v.string(), v.maxCodePoints(254)), ''),
  subscription: v.optional(subscriptionFilter, 'any'),
});
export type CustomerFilter = v.InferOutput<typeof customerFilter>;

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
  isTrial: v.boolean(),
  createdAt: v.string(),
});
export type Customer = v.InferOutput<typeof customer>;

export function standingOf({ isAdmin, isTrial, subscriptionStatus }: Customer): MessageDescriptor {
  if (isAdmin) return msg({ message: 'Admin', context: 'role' });
  return {
    approved: isTrial ? msg`On a free trial` : msg`Subscribed`,
    pending: msg`Order waiting`,
    expired: isTrial ? msg`Trial ended` : msg`Subscription ended`,
    none: msg`Not subscribed`,
  }[subscriptionStatus];
}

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
