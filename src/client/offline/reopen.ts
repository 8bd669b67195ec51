import type Dexie from 'dexie';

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

/** Runs `work`, and once more on a new connection if the system had closed the old one. */
export async function withReopen<T>(db: Dexie, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const dropped = hasName(error, ['DatabaseClosedError', 'InvalidStateError', 'UnknownError']);
    if (!dropped || retired.has(db)) throw error;
    db.close({ disableAutoOpen: false });
    await db.open();
    return work();
  }
}
