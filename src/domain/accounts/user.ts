import * as v from 'valibot';
import { order } from '../billing/order.ts';
import { country } from './profile.ts';

const subscriptionStatus = v.picklist(['none', 'pending', 'approved', 'expired']);
export type SubscriptionStatus = v.InferOutput<typeof subscriptionStatus>;

/** What `GET /user/me` gives. A device may hold a copy from before the optional fields existed. */
export const user = v.looseObject({
  id: v.string(),
  name: v.string(),
  email: v.string(),
  /** A new address that waits to be verified. */
  pendingEmail: v.nullish(v.string()),
  phone: v.nullish(v.string()),
  /** The country code that `phone` starts with. */
  dialCode: v.nullish(v.string()),
  country: v.nullish(country),
  picture: v.nullish(v.string()),
  isAdmin: v.boolean(),
  subscriptionStatus,
  subscription: v.nullable(
    v.object({ id: v.string(), endDate: v.string(), isTrial: v.optional(v.boolean()) }),
  ),
  /** The days of the free trial that she can start. */
  trialOffered: v.nullish(v.number()),
  /** What a code takes off her next order. */
  discount: v.nullish(v.object({ code: v.string(), percent: v.number() })),
  pendingOrder: v.nullish(order),
  /** Her latest order, if an Admin rejected it or its proof. */
  rejectedOrder: v.nullish(order),
});
export type User = v.InferOutput<typeof user>;

/**
 * Offline, the last known status and end date decide. An Admin needs no subscription. Both times are
 * the device's: if it was already past the end when the server said "approved", its clock is wrong.
 */
export function hasPortalAccess(account: User, now: number, fetchedAt: number): boolean {
  if (account.isAdmin) return true;
  const { subscriptionStatus: status, subscription } = account;
  if (status !== 'approved' || !subscription) return false;
  const end = Date.parse(subscription.endDate);
  return end > now || end <= fetchedAt;
}
