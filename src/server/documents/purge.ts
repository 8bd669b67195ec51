import { kindNamed } from '#domain/documents/registry.ts';
import { withoutOldTrash } from '#domain/documents/trash.ts';
import { DAY_MS, limits } from '#domain/limits.ts';
import type { Services } from '../services.ts';
import { readersOf } from './access.ts';
import { fromRow, lockHeads, readRows, saveDocuments } from './store.ts';

/** Sync rule 8: empties the trash of what has been in it for 30 days. */
export async function purgeTrash({ db, now, newId, pokes }: Services): Promise<void> {
  const cutoff = now() - limits.trashDays * DAY_MS;
  const due = await db
    .selectFrom('documents')
    .select(['id', 'kind', 'ownerId'])
    .where('oldestTrashAt', '<=', cutoff)
    .execute();
  for (const head of due) {
    await db.transaction().execute(async (tx) => {
      await lockHeads(tx, [head.id], 'wait');
      const [row] = await readRows(tx, [head.id]);
      const doc = row && fromRow(row);
      const kind = doc && kindNamed(doc.kind);
      if (!doc || !kind) return;
      if (doc.deletedAt !== null && doc.deletedAt <= cutoff) {
        // The row and its versions stay, so that a device can tell "purged" from "never heard of".
        await tx
          .updateTable('documents')
          .set({ body: null, oldestTrashAt: null })
          .where('id', '=', doc.id)
          .execute();
        for (const table of ['shares', 'shareRounds', 'copies', 'copyContents'] as const) {
          await tx.deleteFrom(table).where('documentId', '=', doc.id).execute();
        }
      } else {
        await saveDocuments(tx, [
          { ...withoutOldTrash(kind.lists, doc, cutoff), version: newId() },
        ]);
      }
    });
    await pokes.send(await readersOf(db, head));
  }
}
