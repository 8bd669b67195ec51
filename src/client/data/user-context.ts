import type { Api } from '#client/offline/api.ts';
import type { Account } from '#client/offline/device-db.ts';
import type { UserDb } from '#client/offline/user-db.ts';
import type { Author } from '#domain/documents/envelope.ts';
import type { LocalKeys } from './local-keys.ts';

/** The signed-in user's storage and connection, on which each part of her workspace is built. */
export interface UserContext {
  account: Account;
  author: Author;
  db: UserDb;
  keys: LocalKeys;
  api: Api;
  now: () => number;
  newId: () => string;
  /** Aborts when the workspace closes. */
  closed: AbortSignal;
}

/** For background work that the next event repeats, so that its failure needs no handling. */
export function quietly(work: Promise<void>): void {
  work.catch(() => undefined);
}
