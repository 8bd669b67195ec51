import { msg, plural } from '@lingui/core/macro';
import type { Context } from 'hono';
import type { DeviceInput, SignInReply } from '#domain/accounts/sign-in.ts';
import { Problem } from '#domain/problem.ts';
import type { Db } from '../../db/schema.ts';
import { withUserLock } from '../../db/user-lock.ts';
import type { Services } from '../../services.ts';
import { signInCutoff } from './caller.ts';
import { deviceNameOf } from './device-name.ts';
import { setMediaCookie } from './media-cookie.ts';
import { type UserRow, userView } from './users.ts';

function tooManyDevices(limit: number): Problem {
  const text = msg({
    message: plural(limit, {
      one: 'Cannot log in from more than # device',
      other: 'Cannot log in from more than # devices',
    }),
  });
  return new Problem(409, 'tooManyDevices', text);
}

/** Gives a device one of the account's slots, its tokens and its media cookie. */
export async function startSignIn(
  context: Services & { c: Context },
  user: UserRow,
  device: DeviceInput,
  alongside?: (tx: Db) => Promise<void>,
): Promise<SignInReply> {
  const { db, c, now, newId, tokens, config, pokes } = context;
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
    const ending = tx.deleteFrom('signIns').where('userId', '=', user.id);
    const replaced = ending.where((is) =>
      is('deviceId', '=', signIn.deviceId).or('lastUsedAt', '<=', signInCutoff(now())),
    );
    await (device.logoutAll ? ending : replaced).execute();
    const others = await tx
      .selectFrom('signIns')
      .select('id')
      .where('userId', '=', user.id)
      .execute();
    if (others.length >= config.MASAR_MAX_DEVICES) throw tooManyDevices(config.MASAR_MAX_DEVICES);
    await tx.insertInto('signIns').values(signIn).execute();
  });
  // An open app that was just signed out finds out by syncing.
  if (device.logoutAll) await pokes.send([user.id], signIn.id);

  await setMediaCookie(context, signIn);
  const view = userView(user, now());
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
