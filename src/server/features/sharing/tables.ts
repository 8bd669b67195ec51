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
}

export interface CopyRow extends Given {
  /** The document's version and title when it was sent. */
  version: string;
  title: string;
  /** The id of the document that she got by accepting. */
  acceptedAs: string | null;
}

declare module '../../db/schema.ts' {
  interface Tables {
    shares: ShareRow;
    /** A document's latest share-to-all. */
    shareRounds: { documentId: string; id: string; reached: number; createdAt: number };
    copies: CopyRow;
    /** JSON of a document's data as it was sent, kept for as long as a copy of it waits. */
    copyContents: { documentId: string; version: string; data: string };
  }
}
