import type { Kysely } from 'kysely';
import type { Locale } from '#domain/locale.ts';

/**
 * Times are epoch milliseconds, flags are 0 or 1, and JSON is text: the same on both databases. A
 * feature adds the tables that are its own in its `tables.ts`.
 */
export interface Tables {
  secrets: { name: string; value: string };
  users: {
    id: string;
    email: string;
    name: string;
    passwordHash: string;
    role: 'member' | 'admin';
    demo: number;
    subscriptionEndsAt: number | null;
    /** In E.164 form. An account made by `masar user add` has no phone or country yet. */
    phone: string | null;
    countryId: number | null;
    /** The id of an upload. */
    picture: string | null;
    /** The language that she last used, for mail that no request of hers causes. */
    locale: Locale | null;
    createdAt: number;
  };
  signIns: {
    id: string;
    userId: string;
    deviceId: string;
    deviceName: string;
    createdAt: number;
    lastUsedAt: number;
  };
  linkTokens: {
    hash: string;
    userId: string;
    purpose: string;
    expiresAt: number;
    /** Shared with the mail that carries it: see `mail/secrets.ts`. */
    secretId: string | null;
  };
  /** Mail that has yet to be sent. */
  mails: {
    id: string;
    tries: number;
    createdAt: number;
    nextTryAt: number;
    message: string;
    secretId: string | null;
  };
  rateLimits: { key: string; points: number; expiresAt: number };
  documents: {
    id: string;
    kind: string;
    ownerId: string;
    version: string;
    /** JSON of data, conflicts, trash and writers. Null once purged: the row stays as a marker. */
    body: string | null;
    createdAt: number;
    updatedAt: number;
    deletedAt: number | null;
    /** When the longest-deleted thing in it, or the document itself, went to the trash. */
    oldestTrashAt: number | null;
  };
  /** Every id in use, a document's own included, and the document that has it. */
  documentIds: { id: string; documentId: string };
  documentVersions: { version: string; documentId: string };
  changeKeys: {
    userId: string;
    key: string;
    fingerprint: string;
    /** JSON of the outcome. */
    outcome: string;
    createdAt: number;
  };
  catalogueItems: {
    kind: string;
    id: string;
    position: number;
    data: string;
    /** When an Admin last saved it. Null for a starter item as it came. */
    editedAt: number | null;
    hiddenAt: number | null;
    /** The row stays, so that seeding does not bring a starter item back. */
    deletedAt: number | null;
  };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
