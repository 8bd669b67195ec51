import type { Account } from '#client/offline/device-db.ts';
import { mediaCacheName } from '#client/offline/media-cache.ts';
import { UserDb } from '#client/offline/user-db.ts';
import { newId, thisDevice } from './device.ts';
import { LocalKeys } from './local-keys.ts';
import { hasUnsent, unsentText } from './unsent-file.ts';
import { UNSENT } from './unsent-of-deleted.ts';
import { openWorkspace } from './workspace.ts';

const { device } = thisDevice;

async function readUnsent(account: Account): Promise<string | undefined> {
  const workspace = await openWorkspace(account, () => undefined);
  try {
    return hasUnsent(workspace) ? await unsentText(workspace) : undefined;
  } finally {
    workspace.close();
  }
}

/** The account's row goes last, so that an erasure which is cut short is taken up at the next start. */
async function erase(account: Account): Promise<void> {
  const { storage } = account;
  if (account.erasure === 'due') {
    const value = await readUnsent(account);
    await device.transaction('rw', device.accounts, device.settings, async () => {
      if (value) await device.settings.put({ name: UNSENT + newId(), value });
      await device.accounts.update(storage, { erasure: 'saved' });
    });
  }
  new LocalKeys(storage).wipe();
  await Promise.all([new UserDb(storage).delete(), caches.delete(mediaCacheName(storage))]);
  await device.accounts.delete(storage);
}

/** Sync rule 12: removes deleted accounts from this device, all but the work that they never sent. */
export async function eraseDeleted(): Promise<void> {
  await navigator.locks.request('erasure', async () => {
    for (const account of await device.accounts.toArray()) {
      if (account.erasure) await erase(account);
    }
  });
}
