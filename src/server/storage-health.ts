import { msg } from '@lingui/core/macro';
import { AppError } from '#domain/app-error.ts';

/** Longer than a device waits between tries, so that a lasting failure is always a recent one. */
const REPORTED_MS = 60_000;

/**
 * The codes of SQLite, PostgreSQL and the system for storage that is full, lost, busy or read-only.
 * No change is to blame for these.
 */
const OUTAGE =
  /^(SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY|NOMEM|CORRUPT)|(08|53|57|58)\w{3}$|25006$|ENOSPC|EDQUOT|EROFS|EIO$)/;

export function isOutage(error: unknown): boolean {
  return error instanceof Error && 'code' in error && OUTAGE.test(String(error.code));
}

export function storageFailing(): AppError {
  const text = msg`The server cannot store anything just now. Please try again later.`;
  return new AppError(503, 'storageFailing', text);
}

/** Whether this server's storage has failed lately, with no document written since. */
export class StorageHealth {
  private failedAt = -Infinity;

  constructor(private readonly now: () => number) {}

  failed(): void {
    this.failedAt = this.now();
  }

  worked(): void {
    this.failedAt = -Infinity;
  }

  get isFailing(): boolean {
    return this.now() - this.failedAt < REPORTED_MS;
  }
}
