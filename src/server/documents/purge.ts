import { setImmediate } from 'node:timers/promises';
import { kindNamed } from '#domain/documents/registry.ts';
import { withoutOldTrash } from '#domain/documents/trash.ts';
import { DAY_MS, limits } from '#domain/limits.ts';
import type { Services } from '../services.ts';
import { readersOf } from './access.ts';
import { lockDocument } from './rewrite.ts';
import { writeDocuments } from './save.ts';

/** Their rows end with their document. */
const endingTables = [
  'shares',
  'shareRounds',
  'copies',
  'invitations',
  'copyContents',
  'comments',
] as const;

/** Sync rule 8: empties the trash of what has been in it for 30 days. */
export async function purgeTrash(services: Services): Promise<void> {
  const { db, now, pokes } = services;
  const cutoff = now() - limits.trashDays * DAY_MS;
  const due = await db
    .selectFrom('documents')
    .select(['id', 'kind', 'ownerId'])
    .where('oldestTrashAt', '<=', cutoff)
    .execute();
  for (const head of due) {
    await writeDocuments(services, async (tx, save) => {
      const before = await lockDocument(services, tx, head.id);
      const kind = kindNamed(head.kind);
      if (!before || !kind) return;
      const { doc } = before;
      if (doc.deletedAt === null || doc.deletedAt > cutoff) {
        await save([{ before, doc: withoutOldTrash(kind.lists, doc, cutoff), forgets: 'past' }]);
        return;
      }
      for (const table of endingTables) {
        await tx.deleteFrom(table).where('documentId', '=', doc.id).execute();
      }
      // The head stays, so that a device can tell "purged" from "never heard of".
      await save([{ before, doc, forgets: 'all' }]);
    });
    await pokes.send(await readersOf(db, head));
    await setImmediate();
  }
}
