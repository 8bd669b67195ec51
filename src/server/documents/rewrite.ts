import { produceWithPatches } from 'immer';
import { checkLimits } from '#domain/documents/apply.ts';
import type { Doc, Holder } from '#domain/documents/envelope.ts';
import type { Kind } from '#domain/documents/kind.ts';
import { jsonBytes } from '#domain/limits.ts';
import type { Db } from '../db/schema.ts';
import type { Services } from '../services.ts';
import type { Write } from './open-document.ts';
import { saveDocuments } from './store.ts';

/**
 * Changes a live document with no user as its author. `changesFor` runs under the document's lock,
 * and gives the fields to set, or nothing to leave it alone.
 */
export function rewrite<Data extends Holder, Parts>(
  { db, recent, now, newId }: Services,
  kind: Kind<Data, Parts>,
  id: string,
  changesFor: (doc: Doc<Data>, tx: Db) => Promise<Partial<Data> | undefined>,
): Promise<Write[]> {
  return db.transaction().execute(async (tx) => {
    const stored = (await recent.lock(tx, [id], 'wait')).get(id)?.doc;
    if (!stored || stored.deletedAt !== null || !kind.holds(stored)) return [];
    const changes = await changesFor(stored, tx);
    if (!changes) return [];
    const [changed, patches] = produceWithPatches<Doc, Doc>(stored, (draft) => {
      Object.assign(draft.data, changes);
    });
    const doc = { ...changed, version: newId(), updatedAt: now() };
    checkLimits(stored, doc);
    await saveDocuments(tx, [doc]);
    return [{ doc, from: stored.version, patches, movedTrash: false, bytesAtMost: jsonBytes(doc) }];
  });
}
