import { msg, plural } from '@lingui/core/macro';
import type { Context } from 'hono';
import type { DeviceInput, SignedInDevice, SignInReply } from '#domain/accounts/sign-in.ts';
import { AppError } from '#domain/app-error.ts';
import type { Locale } from '#domain/locale.ts';
import { signInCutoff, signInNeeded } from '../../auth/caller.ts';
import { setMediaCookie } from '../../auth/media-cookie.ts';
import { readUser, type UserRow } from '../../auth/users.ts';
import type { Db } from '../../db/schema.ts';
import { withUserLock } from '../../db/user-lock.ts';
import type { Services } from '../../services.ts';
import { deviceNameOf } from './device-name.ts';
import { profileOf } from './profile.ts';

export async function devicesOf(db: Db, userId: string, now: number): Promise<SignedInDevice[]> {
  const rows = await db
    .selectFrom('signIns')
    .select(['id', 'deviceName', 'lastUsedAt'])
    .where('userId', '=', userId)
    .where('lastUsedAt', '>', signInCutoff(now))
    .orderBy('lastUsedAt', 'desc')
    .orderBy('id')
    .execute();
  return rows.map(({ id, deviceName: name, lastUsedAt }) => {
    return { id, name, lastUsedAt: new Date(lastUsedAt).toISOString() };
  });
}

function tooManyDevices(limit: number, devices: SignedInDevice[]): AppError {
  const text = msg({
    message: plural(limit, {
      one: 'Cannot log in from more than # device',
      other: 'Cannot log in from more than # devices',
    }),
  });
  return new AppError(409, 'tooManyDevices', text, { body: { devices } });
}

/** Gives a device one of the account's slots, its tokens and its media cookie. */
export async function startSignIn(
  context: Services & { c: Context; locale: Locale },
  user: UserRow,
  device: DeviceInput,
  alongside?: (tx: Db) => Promise<void>,
): Promise<SignInReply> {
  const { db, c, now, newId, tokens, config, pokes, locale } = context;
  const signIn = {
    id: newId(),
    userId: user.id,
    deviceId: device.deviceId ?? newId(),
    deviceName: deviceNameOf(c.req.header('user-agent')),
    createdAt: now(),
    lastUsedAt: now(),
  };
  await withUserLock(db, user.id, async (tx) => {
    await alongside?.(tx);
    // A password that was reset while this one was being checked opens nothing.
    if ((await readUser(tx, user.id)).passwordHash !== user.passwordHash) throw signInNeeded();
    const ending = tx.deleteFrom('signIns').where('userId', '=', user.id);
    const replaced = ending.where((is) =>
      is('deviceId', '=', signIn.deviceId).or('id', '=', device.logoutDevice ?? ''),
    );
    await (device.logoutAll ? ending : replaced).execute();
    const others = await devicesOf(tx, user.id, now());
    const limit = config.MASAR_MAX_DEVICES;
    if (others.length >= limit) throw tooManyDevices(limit, others);
    await tx.insertInto('signIns').values(signIn).execute();
    await tx.updateTable('users').set({ locale }).where('id', '=', user.id).execute();
  });
  // An open app that was just signed out finds out by syncing.
  if (device.logoutAll || device.logoutDevice) await pokes.send([user.id], signIn.id);
  await pokes.send([user.id], signIn.id, 'account');

  await setMediaCookie(context, signIn);
  const view = await profileOf(context, user);
  return {
    id: user.id,
    accessToken: await tokens.issue('access', signIn),
    refreshToken: await tokens.issue('refresh', signIn),
    subscriptionStatus: view.subscriptionStatus,
    isAdmin: view.isAdmin,
    deviceName: signIn.deviceName,
    user: view,
  };
}
