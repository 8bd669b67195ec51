import Dexie, { type DexieOptions, type Table } from 'dexie';
import type { User } from '#domain/accounts/user.ts';
import type { Author } from '#domain/documents/envelope.ts';
import { withReopen } from './reopen.ts';

// On localhost Dexie would trace each call, so that tests met a slower app than users do.
Dexie.debug = false;

/** Someone whose data is on this device. */
export interface Account {
  userId: string;
  /** Names her database, caches and stored keys. It outlives a server that gives her a new id. */
  storage: string;
  /** As of her last sign-in. */
  user: User;
  deviceId: string;
  deviceName: string;
  /** Null while she is not signed in. At most one account has tokens. */
  tokens: { access: string; refresh: string } | null;
  /** Set once the server has said that she deleted the account. At `saved`, her unsent work is safe. */
  erasure?: 'due' | 'saved';
}

export function authorOf({ userId, user, deviceId, deviceName }: Account): Author {
  return { userId, name: user.name, deviceId, deviceName };
}

/** What belongs to the device rather than to one user. The worker reads it too. */
export class DeviceDb extends Dexie {
  declare accounts: Table<Account, string>;
  declare settings: Table<{ name: string; value: string }, string>;
  /** Logouts made offline, which the server has yet to hear of. The name is a stored one. */
  declare farewells: Table<{ refreshToken: string }, string>;

  constructor(options?: DexieOptions) {
    super('masar', { cache: 'disabled', ...options });
    this.version(1).stores({ accounts: 'storage', settings: 'name', farewells: 'refreshToken' });
  }

  async signedIn(): Promise<Account | undefined> {
    return (await withReopen(this, () => this.accounts.toArray())).find(({ tokens }) => tokens);
  }
}
