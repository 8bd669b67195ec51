import type { SubscriptionStatus, User } from '#domain/accounts/user.ts';
import type { Locale } from '#domain/locale.ts';
import type { UserRow } from '../../auth/users.ts';
import type { Services } from '../../services.ts';
import { heldDiscounts } from '../billing/codes/store.ts';
import { latestOrder, orderView } from '../billing/orders.ts';
import { trialOffered } from '../billing/trial.ts';
import { findCountry } from '../site/countries.ts';
import { dialCodeOf } from './phone.ts';

/** A subscriber stays approved until her end date, whatever becomes of a renewal. */
export function statusOf(
  end: number | null,
  hasPendingOrder: boolean,
  now: number,
): SubscriptionStatus {
  if (end !== null && end > now) return 'approved';
  if (hasPendingOrder) return 'pending';
  return end === null ? 'none' : 'expired';
}

/** What `GET /user/me` gives. */
export async function profileOf(
  { db, now, locale }: Pick<Services, 'db' | 'now'> & { locale: Locale },
  row: UserRow,
): Promise<User> {
  const { id, name, email, phone, picture, role, subscriptionEndsAt: end } = row;
  const order = await latestOrder(db, id);
  const [discount] = await heldDiscounts(db, id, now());
  const isTrial = row.trialStartedAt !== null;
  const change = await db
    .selectFrom('verifications')
    .select('email')
    .where('subject', '=', id)
    .where('expiresAt', '>', now())
    .executeTakeFirst();
  return {
    id,
    name,
    email,
    pendingEmail: change?.email ?? null,
    phone,
    dialCode: dialCodeOf(phone),
    country: findCountry(row.countryId, locale) ?? null,
    picture,
    role: { name: role === 'admin' ? 'Admin' : 'Member' },
    isAdmin: role === 'admin',
    subscriptionStatus: statusOf(end, order?.status === 'pending', now()),
    subscription: end === null ? null : { id, endDate: new Date(end).toISOString(), isTrial },
    trialOffered: await trialOffered(db, row),
    discount: discount ? { code: discount.code, percent: discount.percent } : null,
    assistant_thread_id: id,
    pendingOrder: order?.status === 'pending' ? orderView(order) : null,
    rejectedOrder: order?.reason ? orderView(order) : null,
  };
}
