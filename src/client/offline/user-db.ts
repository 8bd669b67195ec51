import Dexie, { type DexieOptions, type Table } from 'dexie';
import type { ErrorBody } from '#domain/app-error.ts';
import type { Issue } from '#domain/sync/issue.ts';
import type { OutboxRow } from '#domain/sync/outbox-row.ts';
import { ConfirmedDocuments } from './confirmed.ts';
import { retire } from './reopen.ts';

export interface DownloadRow {
  url: string;
  bytes: number;
  etag: string | null;
  /** Set for a large file: see media-cache.ts. */
  inParts?: boolean;
}

/** A file that the catalogue has replaced. It is kept and played until its successor is whole. */
export interface StandIn {
  url: string;
  place: string;
  successor: string;
}

/** Something that the user asked to have offline. Sets may share files. */
export interface DownloadSet {
  /** A queue's source, a video's address, or the catalogue's kind that a tool plays. */
  source: string;
  /** A `playlist` follows its document, which may also be a mix. */
  kind: 'playlist' | 'tracks' | 'video' | 'tool';
  name: string;
  /** `place` is where the catalogue names the file: see domain/catalogue/media.ts. */
  files: { url: string; place?: string }[];
  /** Its covers and captions. */
  extras: string[];
  /** `cancelled` keeps what it has and fetches no more. So does a playlist that is `deleted`. */
  status: 'wanted' | 'cancelled' | 'deleted';
  standIns?: StandIn[];
}

/** A picture that the server does not have: sync rule 13. */
export interface UploadRow {
  id: string;
  name: string;
  type: string;
  at: number;
  /** How many 500s it has met. */
  failures?: number;
  /** Set while it is a Sync issue. */
  refusal?: ErrorBody;
}

/** What the device must remember between syncs. */
export interface SyncMarks {
  name: 'sync';
  /** Where the confirmed documents are, by the last reply. */
  cursor: string | null;
  /** Answered keys that the server has yet to be told it may forget: sync rule 5. */
  settled: string[];
}

/** One user's data. A new version may add stores and indexes, and must keep the outbox. */
export class UserDb extends Dexie {
  readonly confirmed: ConfirmedDocuments;
  declare outbox: Table<OutboxRow, number>;
  declare issues: Table<Issue, string>;
  declare downloads: Table<DownloadRow, string>;
  declare downloadSets: Table<DownloadSet, string>;
  declare pictures: Table<DownloadRow, string>;
  declare uploads: Table<UploadRow, string>;
  /** A separate store, so that listing uploads reads no bytes. Not Blobs: Safari can lose them. */
  declare uploadBytes: Table<{ id: string; bytes: ArrayBuffer }, string>;
  declare catalogue: Table<{ id: 'all' | 'files'; etag: string | null; items: unknown[] }, string>;
  declare times: Table<{ name: 'lastSync'; at: number }, string>;
  declare marks: Table<SyncMarks, string>;

  constructor(storage: string, options?: DexieOptions) {
    super(`masar-${storage}`, {
      chromeTransactionDurability: 'strict',
      cache: 'disabled',
      ...options,
    });
    this.version(3).stores({
      documents: 'id, [id+tag]',
      outbox: '++seq, &key, documentId',
      issues: 'documentId',
      downloads: 'url',
      catalogue: 'id',
      times: 'name',
      downloadSets: 'source',
      pictures: 'url',
      uploads: 'id, at',
      uploadBytes: 'id',
      patches: 'id, [id+base+head.tag]',
    });
    this.version(4)
      .stores({ marks: 'name' })
      // Any of them may be in a file of unsent changes.
      .upgrade((tx) => tx.table('outbox').toCollection().modify({ isInFile: true }));
    this.confirmed = new ConfirmedDocuments(this.table('documents'), this.table('patches'));
    // Dexie steps aside for another tab's upgrade and reopens. After a deletion it must not.
    this.on('versionchange', ({ newVersion }) => {
      if (newVersion !== null) return undefined;
      retire(this);
      return false;
    });
  }

  async syncMarks(): Promise<SyncMarks> {
    return (await this.marks.get('sync')) ?? { name: 'sync', cursor: null, settled: [] };
  }

  waitingFor(documentId: string): Promise<OutboxRow[]> {
    return this.outbox.where({ documentId }).sortBy('seq');
  }
}
