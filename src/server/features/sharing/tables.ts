import type { Approval, SharePermission } from '#domain/sharing/share.ts';

/** One document given to one user. */
interface Given {
  id: string;
  documentId: string;
  userId: string;
  approval: Approval;
  /** Whether she has looked at that kind's list since. */
  seen: number;
  createdAt: number;
}

export interface ShareRow extends Given {
  permission: SharePermission;
  /** The latest share-to-all that reached her. */
  roundId: string | null;
  /** Whether it came of a programme that she gave. */
  followed: number;
}

/** What a copy's sender offers. */
export interface Offer {
  documentId: string;
  /** The document's version and title when it was sent. */
  version: string;
  title: string;
  /** Whether she asks to follow it. Once it is accepted, whether she was allowed to. */
  follow: number;
  startOn: string | null;
  createdAt: number;
}

export interface CopyRow extends Given, Offer {
  /** The id of the document that she got by accepting. */
  acceptedAs: string | null;
}

declare module '../../db/schema.ts' {
  interface Tables {
    shares: ShareRow;
    /** A document's latest share-to-all. */
    shareRounds: { documentId: string; id: string; reached: number; createdAt: number };
    copies: CopyRow;
    /** An offer to an address that has no account. It becomes a copy, with the same id. */
    invitations: Offer & { id: string; email: string; emailHash: string };
    /** An address that was invited. Its `token` can only refuse invitations. */
    invitees: { emailHash: string; token: string; refused: number; mailedAt: number };
    /** JSON of a document's data as it was sent, kept for as long as a copy of it waits. */
    copyContents: { documentId: string; version: string; data: string };
  }
}
