import { LRUCache } from 'lru-cache';
import type { Doc } from '#domain/documents/envelope.ts';
import { applyJsonPatch } from '#domain/sync/json-patch.ts';
import type { Db } from '../db/schema.ts';
import { operationsOf, readSteps } from './patches.ts';
import { bodyOf, bytesOf, fromRow, type Head, isPurged, readRows, withHead } from './store.ts';
import { positionOf } from './versions.ts';

/** Counted in bytes of JSON. As objects the documents take up to twice as much. */
const MOST_BYTES = 32_000_000;

/**
 * The documents that this server read or wrote last, since the next request is likely to be about
 * one of them. A version names one content for good, so an entry is right while its version is.
 */
export class DocumentCache {
  private readonly kept = new LRUCache<string, Doc>({ maxSize: MOST_BYTES });

  /** Only for what is committed. */
  keep(head: Head, doc: Doc | undefined): void {
    if (doc) this.kept.set(head.id, doc, { size: bytesOf(head) + 500 });
    else this.kept.delete(head.id);
  }

  /** By id. Unless its head is locked, a document may have moved on from it. */
  async read(db: Db, heads: Head[]): Promise<Map<string, Doc>> {
    const docs = new Map<string, Doc>();
    const missing: string[] = [];
    for (const head of heads.filter((one) => !isPurged(one))) {
      const doc = this.at(head) ?? (await this.caughtUp(db, head));
      if (doc) docs.set(head.id, doc);
      else missing.push(head.id);
    }
    for (const row of await readRows(db, missing)) {
      // Another request may have read it meanwhile.
      const doc = this.at(row) ?? fromRow(row);
      this.keep(row, doc);
      if (doc) docs.set(row.id, doc);
    }
    return docs;
  }

  private at({ id, version }: Head): Doc | undefined {
    const doc = this.kept.get(id);
    return doc?.version === version ? doc : undefined;
  }

  /** Brings an entry up to date with what other servers have written. */
  private async caughtUp(db: Db, head: Head): Promise<Doc | undefined> {
    const old = this.kept.get(head.id);
    if (!old) return undefined;
    const [all = []] = await readSteps(db, 'redo', [
      { id: old.id, after: positionOf(old.version) },
    ]);
    const steps = all.filter(({ position }) => position <= head.position);
    if (steps[0]?.base !== old.version || steps.at(-1)?.position !== head.position)
      return undefined;
    const doc = this.at(head) ?? withHead(head, applyJsonPatch(bodyOf(old), operationsOf(steps)));
    this.keep(head, doc);
    return doc;
  }
}
