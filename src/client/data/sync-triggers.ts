import { listenForPokes } from '#client/offline/poke-stream.ts';
import { BACKGROUND_SYNC_TAG } from '#client/offline/sync.ts';
import { isPrinting } from '#client/ui/printing.ts';
import type { Workspace } from './workspace.ts';

const TICK_MS = 3000;

declare global {
  interface ServiceWorkerRegistration {
    sync?: { register(tag: string): Promise<void> };
  }
}

/** An extra for browsers that have it: the worker sends the outbox even if the app is closed. */
export function askForBackgroundSync(): void {
  navigator.serviceWorker?.ready
    .then((registration) => registration.sync?.register(BACKGROUND_SYNC_TAG))
    .catch(() => undefined);
}

/** Sync rule 11: everything in a page that starts a sync, until the workspace closes. */
export function startSyncTriggers(workspace: Workspace): void {
  const { api, db, loop, queries, replica, closed: signal } = workspace;
  const sync = (): void => void loop.now();
  const hasWaiting = (): boolean => replica.state.get().waiting.length > 0;

  const listeners = { onPoke: sync, onAccount: () => void queries.invalidateQueries() };

  // One visible tab listens for them all, since a browser opens few connections to one server.
  let listening = new AbortController();
  function listenWhileVisible(): void {
    listening.abort();
    if (document.hidden || isPrinting.get()) return;
    const stop = (listening = new AbortController()).signal;
    navigator.locks
      .request(`pokes ${db.name}`, { signal: stop }, () => listenForPokes(api, listeners, stop))
      .catch(() => undefined);
  }
  function wake(): void {
    listenWhileVisible();
    if (!document.hidden) sync();
    else if (hasWaiting()) askForBackgroundSync();
  }
  signal.addEventListener('abort', isPrinting.subscribe(listenWhileVisible));
  document.addEventListener('visibilitychange', wake, { signal });
  window.addEventListener('online', wake, { signal });
  window.addEventListener('offline', sync, { signal });
  window.addEventListener('pagehide', () => listening.abort(), { signal });
  window.addEventListener('pageshow', ({ persisted }) => persisted && wake(), { signal });

  const stopWatching = loop.state.subscribe(() => {
    const { running, obstacle } = loop.state.get();
    if (!running && obstacle && hasWaiting()) askForBackgroundSync();
  });
  // Picks up changes that a closed tab left, and saves that a full disk refused.
  const tick = setInterval(() => {
    void replica.save();
    const { running, obstacle } = loop.state.get();
    if (hasWaiting() && !running && !obstacle) sync();
  }, TICK_MS);
  signal.addEventListener('abort', () => {
    listening.abort();
    clearInterval(tick);
    stopWatching();
  });

  listenWhileVisible();
  sync();
}
