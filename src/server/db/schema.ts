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
    /** Set for as long as a free trial is all the time that she has had. */
    trialStartedAt: number | null;
    /** Her name and address, folded. Whoever changes either empties it, and housekeeping fills it. */
    searchText: string | null;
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
    /** The position in its version: see `documents/versions.ts`. */
    position: number;
    createdAt: number;
    updatedAt: number;
    deletedAt: number | null;
    /** When the longest-deleted thing in it, or the document itself, went to the trash. */
    oldestTrashAt: number | null;
    /** Zero once it is purged: this row stays as a marker. */
    bodyBytes: number;
    /** The size of the patches that the body lacks. */
    patchBytes: number;
  };
  /** `content` is JSON of data, conflicts, trash and writers, as they were at `position`. */
  documentBodies: { documentId: string; position: number; content: string };
  /** A write of the version `base`, as RFC 6902 patches of the body in both directions. */
  documentPatches: {
    documentId: string;
    position: number;
    base: string;
    redo: string;
    undo: string;
  };
  /** The last position of a user's documents, and their size. */
  ownerTotals: { ownerId: string; position: number; bytes: number };
  /** Every id in use, a document's own included, and the document that has it. */
  documentIds: { id: string; documentId: string };
  /** Whom each comment is for: its plan's owner, one recipient, or all if empty. Its plan may be gone. */
  comments: { documentId: string; planId: string; readerId: string };
  versionTokens: { ownerId: string; token: string; last: number };
  changeKeys: {
    userId: string;
    key: string;
    fingerprint: string;
    /** JSON of the outcome. */
    outcome: string;
    expiresAt: number;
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
