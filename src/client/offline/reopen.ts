import type Dexie from 'dexie';
import { watchForStall } from './stalls.ts';

function hasName(error: unknown, names: string[]): boolean {
  if (!(error instanceof Error)) return false;
  // Dexie reports the browser's error inside its own.
  return names.includes(error.name) || ('inner' in error && hasName(error.inner, names));
}

export function isQuotaError(error: unknown): boolean {
  return hasName(error, ['QuotaExceededError']);
}

const retired = new WeakSet<Dexie>();

/** Closes a database for good, so that late work cannot bring a deleted one back. */
export function retire(db: Dexie): void {
  retired.add(db);
  db.close();
}

/** The system closed the connection, or the page was left and has come back. */
const interruptions = ['DatabaseClosedError', 'InvalidStateError', 'UnknownError', 'AbortError'];
const STALL_MS = 8000;

/** Runs `work`, and once more on a new connection if it was interrupted. A long wait shows as a stall. */
export async function withReopen<T>(db: Dexie, work: () => Promise<T>): Promise<T> {
  const endWatch = watchForStall(STALL_MS);
  try {
    return await work();
  } catch (error) {
    if (!hasName(error, interruptions) || isQuotaError(error) || retired.has(db)) throw error;
    db.close({ disableAutoOpen: false });
    await db.open();
    return await work();
  } finally {
    endWatch();
  }
}
