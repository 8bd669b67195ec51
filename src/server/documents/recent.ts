import { LRUCache } from 'lru-cache';
import type { Doc } from '#domain/documents/envelope.ts';
import type { Db } from '../db/schema.ts';
import type { IfBusy } from '../db/user-lock.ts';
import { type DocumentHead, fromRow, lockHeads, readRows } from './store.ts';

/** Counted in bytes of JSON. As objects the documents take about three times as much. */
const MOST_BYTES = 12_000_000;

export interface Content {
  /** Undefined for a purged document. */
  doc: Doc | undefined;
  /** An upper bound on the document's size. */
  bytesAtMost: number;
}

export type Locked = DocumentHead & Content;

/**
 * The documents that this instance wrote last, since the next edit is likely to be to one of them.
 * A version names one content for good, so an entry is used only while its version is the stored one.
 */
export class RecentDocuments {
  private readonly kept = new LRUCache<string, Content>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ bytesAtMost }) => bytesAtMost + 500,
  });

  keep(doc: Doc, bytesAtMost: number): void {
    // Purging is the one change that keeps a version, and it happens only in the trash.
    if (doc.deletedAt === null) this.kept.set(doc.id, { doc, bytesAtMost });
    else this.kept.delete(doc.id);
  }

  /** Locks documents, and reads those that are not here. */
  async lock(tx: Db, ids: string[], ifBusy: IfBusy): Promise<Map<string, Locked>> {
    const locked = new Map<string, Locked>();
    const missing: string[] = [];
    for (const head of await lockHeads(tx, ids, ifBusy)) {
      const content = this.kept.get(head.id);
      if (content?.doc?.version === head.version) locked.set(head.id, { ...head, ...content });
      else missing.push(head.id);
    }
    for (const row of await readRows(tx, missing)) {
      const { body, ...head } = row;
      locked.set(row.id, {
        ...head,
        doc: fromRow(row),
        bytesAtMost: Buffer.byteLength(body ?? ''),
      });
    }
    return locked;
  }
}
