import type { Store } from '#client/state/store.ts';

/* eslint-disable browsers/floor -- Nothing here runs without `wakeLock`. */

/** Keeps the screen on while `isBusy` holds, where the browser allows it, until `signal` aborts. */
export function stayAwakeWhile<T>(
  store: Store<T>,
  isBusy: (value: T) => boolean,
  signal: AbortSignal,
): void {
  if (!('wakeLock' in navigator)) return;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function follow(): void {
    // The browser lets go of the lock when the page is hidden, so it is asked for anew after that.
    if (isBusy(store.get()) && !document.hidden && !signal.aborted) {
      lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
    } else {
      lock?.then((held) => held?.release()).catch(() => undefined);
      lock = undefined;
    }
  }
  store.subscribe(follow);
  document.addEventListener('visibilitychange', follow, { signal });
  signal.addEventListener('abort', follow);
  follow();
}
