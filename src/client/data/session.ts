import {
  forgetAccount,
  markDeleted,
  sendPendingLogouts,
  signIn,
} from '#client/offline/accounts.ts';
import type { Account } from '#client/offline/device-db.ts';
import { mediaCacheName } from '#client/offline/media-cache.ts';
import { openTabChannel } from '#client/offline/tab-channel.ts';
import { Store } from '#client/state/store.ts';
import { thisDevice } from './device.ts';
import { LocalKeys, visitorKeys } from './local-keys.ts';
import { discardUnsentOfDeleted, unsentOfDeleted } from './unsent-of-deleted.ts';
import type { Workspace } from './workspace.ts';

export interface Session {
  /** Undefined while nobody is signed in. */
  workspace: Workspace | undefined;
  /** The address of a user whom the server signed out. Her data is waiting for her. */
  lapsedEmail: string | undefined;
}

export const session = new Store<Session>({ workspace: undefined, lapsedEmail: undefined });

/** Set once a deleted account has been erased from this device. `unsent` is all that is left of it. */
export const erased = new Store<{ unsent: string[] } | undefined>(undefined);

const { device } = thisDevice;
const tabs = openTabChannel((what) => void (what === 'account' && followAccount()));
let turn = Promise.resolve();

/** A visitor does not need it, so a first visit does not wait for it. */
const loadWorkspace = () => import('./workspace.ts');

async function open(account: Account, todayShown?: Promise<void>): Promise<Workspace> {
  const { openWorkspace } = await loadWorkspace();
  const workspace = await openWorkspace(account, () => void announce());
  if (todayShown) void todayShown.then(workspace.openRest);
  else await workspace.openRest();
  return workspace;
}

/** Erases the accounts that are marked as deleted. A failure leaves them for the next try. */
async function eraseMarked(): Promise<void> {
  const isDue = (await device.accounts.toArray()).some(({ erasure }) => erasure);
  if (isDue) {
    const { eraseDeleted } = await import('./erasure.ts');
    await eraseDeleted();
    session.set({ ...session.get(), lapsedEmail: undefined });
  }
  const unsent = await unsentOfDeleted();
  if (isDue || unsent.length) erased.set({ unsent });
}

export async function discardErased(): Promise<void> {
  await discardUnsentOfDeleted();
  erased.set({ unsent: [] });
}

/** An account that is signed out makes no calls, so the device asks whether it still exists. */
async function checkSignedOut(): Promise<void> {
  const accounts = await device.accounts.toArray();
  if (accounts.some(({ tokens }) => !tokens)) await markDeleted(thisDevice).catch(() => undefined);
}

async function follow(todayShown?: Promise<void>): Promise<void> {
  const account = await device.signedIn();
  const { workspace: old } = session.get();
  if (old?.account.tokens?.refresh === account?.tokens?.refresh) return;
  const workspace = account && (await open(account, todayShown));
  const readPrevious = async () => old && device.accounts.get(old.account.storage);
  // She must not be told that her work will sync, if her account is gone.
  if (!account && (await readPrevious())) await checkSignedOut();
  const previous = await readPrevious();
  // An account that is no longer on the device was logged out, here or in another tab.
  if (!previous) old?.keys.wipe();
  const lapsed = account || previous?.erasure ? undefined : previous;
  session.set({ workspace, lapsedEmail: lapsed?.user.email });
  old?.close();
  erased.set(undefined);
  eraseMarked()
    // Another tab may have done the erasing, before this one's fields saved their last.
    .then(() => previous?.erasure && old?.keys.wipe())
    .catch(() => undefined);
}

/** Brings this page into line with who is signed in on the device. */
function followAccount(todayShown?: Promise<void>): Promise<void> {
  const result = turn.then(() => follow(todayShown));
  turn = result.catch(() => undefined);
  return result;
}

function announce(): Promise<void> {
  tabs.tell('account');
  return followAccount();
}

/** A start on Today gives `todayShown`, and opens only the documents before that. */
export async function startSession(todayShown?: Promise<void>): Promise<void> {
  const catchUp = (): void => {
    sendPendingLogouts(thisDevice).catch(() => undefined);
    checkSignedOut()
      .then(() => followAccount())
      .then(eraseMarked)
      .catch(() => undefined);
  };
  // From the worker's cache it costs no download, and can load while the database opens.
  if (navigator.serviceWorker?.controller) loadWorkspace().catch(() => undefined);
  await followAccount(todayShown);
  window.addEventListener('online', catchUp);
  void Promise.resolve(todayShown).then(catchUp);
}

/** `path` is any call that answers with a sign-in. */
export async function logIn(path: string, body: object): Promise<void> {
  const { storage } = await signIn(thisDevice, path, body);
  // The profile that came with the sign-in is newer than any kept from before.
  new LocalKeys(storage).write('queries', undefined);
  for (const name of visitorKeys.names()) visitorKeys.write(name, undefined);
  await announce();
}

/** Signs out, with or without a network, and removes the user's data from this device. */
export async function logOut({ account, db }: Workspace): Promise<void> {
  await forgetAccount(device, account.storage);
  await announce();
  await Promise.all([db.delete(), caches.delete(mediaCacheName(account.storage))]);
  await sendPendingLogouts(thisDevice);
}
