import { Store } from '../state/store.ts';

/**
 * How many waits for the device's storage have gone on too long. A window that the system has frozen
 * can hold the database or the sync lock, and only its waking or closing frees them.
 */
export const stalls = new Store(0);

/** Counts a wait as stalled from `ms` on, until the returned function is called. */
export function watchForStall(ms: number): () => void {
  let isStalled = false;
  const timer = setTimeout(() => {
    isStalled = true;
    stalls.set(stalls.get() + 1);
  }, ms);
  return () => {
    clearTimeout(timer);
    if (isStalled) stalls.set(stalls.get() - 1);
    isStalled = false;
  };
}
