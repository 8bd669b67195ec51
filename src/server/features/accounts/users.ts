import { hash } from '@node-rs/argon2';
import type { SubscriptionStatus, User } from '#domain/accounts/user.ts';
import type { Tables } from '../../db/schema.ts';

export type UserRow = Tables['users'];

/** Argon2id with the library's defaults, which are OWASP's: 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password);
}

function statusOf({ subscriptionEndsAt }: UserRow, now: number): SubscriptionStatus {
  if (subscriptionEndsAt === null) return 'none';
  return subscriptionEndsAt > now ? 'approved' : 'expired';
}

export function userView(row: UserRow, now: number): User {
  const { id, name, email, role, subscriptionEndsAt: end } = row;
  return {
    id,
    name,
    email,
    role: { name: role === 'admin' ? 'Admin' : 'Member' },
    isAdmin: role === 'admin',
    subscriptionStatus: statusOf(row, now),
    subscription: end === null ? null : { id, endDate: new Date(end).toISOString() },
  };
}
