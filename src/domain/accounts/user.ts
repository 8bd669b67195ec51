import * as v from 'valibot';

const subscriptionStatus = v.picklist(['none', 'pending', 'approved', 'expired']);
export type SubscriptionStatus = v.InferOutput<typeof subscriptionStatus>;

/** What `GET /user/me` gives. */
export const user = v.looseObject({
  id: v.string(),
  name: v.string(),
  email: v.string(),
  isAdmin: v.boolean(),
  subscriptionStatus,
  subscription: v.nullable(v.object({ id: v.string(), endDate: v.string() })),
});
export type User = v.InferOutput<typeof user>;

/** Offline, the last known status and end date decide. An Admin needs no subscription. */
export function hasPortalAccess(account: User, now: number): boolean {
  if (account.isAdmin) return true;
  const { subscriptionStatus: status, subscription } = account;
  return status === 'approved' && subscription !== null && Date.parse(subscription.endDate) > now;
}
