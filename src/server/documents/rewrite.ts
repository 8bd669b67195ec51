import { checkLimits } from '#domain/documents/apply.ts';
import type { Doc, Holder } from '#domain/documents/envelope.ts';
import type { Kind } from '#domain/documents/kind.ts';
import type { Db } from '../db/schema.ts';
import type { Services } from '../services.ts';
import { type Stored, type Write, writeDocuments } from './save.ts';
import { lockHeads } from './store.ts';

/** Locks a document and reads it, unless it is purged. */
export async function lockDocument(
  { cache }: Services,
  tx: Db,
  id: string,
): Promise<Stored | undefined> {
  const [head] = await lockHeads(tx, [id], 'wait');
  const doc = head && (await cache.read(tx, [head])).get(id);
  return doc && { head, doc };
}

/**
 * Changes a live document with no user as its author. `changesFor` runs under the document's lock,
 * and gives the fields to set, or nothing to leave it alone.
 */
export function rewrite<Data extends Holder, Parts>(
  services: Services,
  kind: Kind<Data, Parts>,
  id: string,
  changesFor: (doc: Doc<Data>, tx: Db) => Promise<Partial<Data> | undefined>,
): Promise<Write[]> {
  return writeDocuments(services, async (tx, save) => {
    const before = await lockDocument(services, tx, id);
    const stored = before?.doc;
    if (!stored || stored.deletedAt !== null || !kind.holds(stored)) return [];
    const changes = await changesFor(stored, tx);
    if (!changes) return [];
    const doc = { ...stored, data: { ...stored.data, ...changes }, updatedAt: services.now() };
    checkLimits(stored, doc);
    return save([{ before, doc }]);
  });
}
