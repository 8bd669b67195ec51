import * as v from 'valibot';
import { signInReply } from '#domain/accounts/sign-in.ts';
import type { Account, DeviceDb } from './device-db.ts';
import { isRefusal, type Network, readReply, send } from './http.ts';

export interface DeviceContext {
  network: Network;
  device: DeviceDb;
  newId: () => string;
}

export function deviceIdOf({ device, newId }: DeviceContext): Promise<string> {
  return device.transaction('rw', device.settings, async () => {
    const known = await device.settings.get('deviceId');
    const value = known?.value ?? newId();
    if (!known) await device.settings.put({ name: 'deviceId', value });
    return value;
  });
}

/** Tells the server of sign-ins that ended here, which frees their device slots. */
export async function sendPendingLogouts({ network, device }: DeviceContext): Promise<void> {
  for (const { refreshToken: token } of await device.farewells.toArray()) {
    // The reply clears the media cookie, which by now may be another user's.
    const credentials = (await device.signedIn()) ? 'omit' : 'same-origin';
    try {
      const reply = await send(network, '/api/auth/logout', { method: 'POST', token, credentials });
      if (!reply.headers.get('content-type')?.includes('json')) return;
    } catch (error) {
      if (!isRefusal(error, 401)) return;
    }
    await device.farewells.delete(token);
  }
}

/**
 * Sync rule 12: asks whether accounts on this device were deleted, and marks those for erasure. A
 * server that does not know an account, as after a restore, does not name it.
 */
export async function markDeleted({ network, device }: DeviceContext): Promise<void> {
  const userIds = (await device.accounts.toArray()).map(({ userId }) => userId);
  if (!userIds.length) return;
  const reply = await send(network, '/api/auth/deleted', { json: { userIds } });
  const deleted = await readReply(reply, v.object({ userIds: v.array(v.string()) }));
  await device.accounts
    .filter(({ userId, erasure }) => !erasure && deleted.userIds.includes(userId))
    .modify({ tokens: null, erasure: 'due' });
}

/** Signs in through the call at `path`, and finds the user's data if it is on this device. */
export async function signIn(context: DeviceContext, path: string, body: object): Promise<Account> {
  const { network, device } = context;
  const deviceId = await deviceIdOf(context);
  await markDeleted(context);
  const response = await send(network, `/api${path}`, { json: { ...body, deviceId } });
  const { user, deviceName, accessToken, refreshToken } = await readReply(response, signInReply);

  return device.transaction('rw', device.accounts, device.farewells, async () => {
    const all = await device.accounts.toArray();
    // A replaced server gives her a new id, so her data on this device is found by her e-mail
    // address. That is skipped if she deleted her account, since the address may be anyone's now.
    const known =
      all.find(({ userId }) => userId === user.id) ??
      all.find((other) => other.user.email === user.email && !other.erasure);
    for (const other of all) {
      if (other === known || !other.tokens) continue;
      await device.farewells.put({ refreshToken: other.tokens.refresh });
      await device.accounts.update(other.storage, { tokens: null });
    }
    const account = {
      userId: user.id,
      storage: known?.storage ?? user.id,
      user,
      deviceId,
      deviceName,
      tokens: { access: accessToken, refresh: refreshToken },
    };
    await device.accounts.put(account);
    return account;
  });
}

/** Ends the account's sign-in on this device, with or without a network. */
export function forgetAccount(device: DeviceDb, storage: string): Promise<void> {
  return device.transaction('rw', device.accounts, device.farewells, async () => {
    const tokens = (await device.accounts.get(storage))?.tokens;
    if (tokens) await device.farewells.put({ refreshToken: tokens.refresh });
    await device.accounts.delete(storage);
  });
}
