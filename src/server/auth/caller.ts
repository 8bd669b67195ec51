import { msg } from '@lingui/core/macro';
import type { Context } from 'hono';
import { forbidden, AppError, subscriptionNeeded } from '#domain/app-error.ts';
import type { Author } from '#domain/documents/envelope.ts';
import { DAY_MS, limits } from '#domain/limits.ts';
import { gatheredBy } from '../db/gathered.ts';
import type { Tables } from '../db/schema.ts';
import type { Audience } from '../http/route.ts';
import type { Services } from '../services.ts';
import type { TokenUse } from './tokens.ts';
import { canSignIn, isSubscribed, type UserRow } from './users.ts';

export interface Caller {
  user: UserRow;
  signIn: Pick<Tables['signIns'], 'id' | 'userId' | 'deviceId' | 'deviceName'>;
  subscribed: boolean;
}

export function authorOf({ user, signIn: { deviceId, deviceName } }: Caller): Author {
  return { userId: user.id, name: user.name, deviceId, deviceName };
}

export function signInNeeded(): AppError {
  return new AppError(401, 'signInNeeded', msg`Please log in again.`);
}

export function bearerOf(c: Context): string | undefined {
  return /^Bearer (.+)$/i.exec(c.req.header('authorization') ?? '')?.[1];
}

/** A sign-in last used before this has lapsed. */
export function signInCutoff(now: number): number {
  return now - limits.signInDays * DAY_MS;
}

const readSignIn = gatheredBy('signInId', (db, ids) =>
  db
    .selectFrom('signIns')
    .innerJoin('users', 'users.id', 'signIns.userId')
    .selectAll('users')
    .select(['signIns.id as signInId', 'lastUsedAt', 'deviceId', 'deviceName'])
    .where('signIns.id', 'in', ids)
    .execute(),
);

/** Looks the sign-in up on every call, so that a revoked device is refused at its next one. */
export async function callerOf(
  { db, tokens, now, config }: Services,
  use: TokenUse,
  token: string | undefined,
): Promise<Caller> {
  const id = token && (await tokens.read(use, token));
  if (!id) throw signInNeeded();
  const [row] = await readSignIn(db, id);
  if (!row || !canSignIn(row, config)) throw signInNeeded();
  const { signInId: _, lastUsedAt, deviceId, deviceName, ...user } = row;
  if (lastUsedAt <= signInCutoff(now())) throw signInNeeded();
  const subscribed = isSubscribed(user, now());
  return { user, subscribed, signIn: { id, userId: user.id, deviceId, deviceName } };
}

export async function admit(services: Services, c: Context, access: Audience): Promise<Caller> {
  const caller = await callerOf(services, 'access', bearerOf(c));
  if (access === 'admin' && caller.user.role !== 'admin') throw forbidden();
  if (access === 'subscriber' && !caller.subscribed) throw subscriptionNeeded();
  return caller;
}
