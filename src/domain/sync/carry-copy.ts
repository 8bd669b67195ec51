import { produce } from 'immer';
import { type Call, toCall } from '../documents/call.ts';
import { mergeDocument } from '../documents/commands.ts';
import type { Doc, Holder } from '../documents/envelope.ts';
import { type Lists, mapIds } from '../documents/parts.ts';
import { createCommandOf, kindNamed } from '../documents/registry.ts';
import { RESET, resetIn } from '../documents/reset.ts';
import { restoreFromTrash } from '../documents/trash.ts';
import { attempt, notFound } from '../problem.ts';

function withTrashRestored(lists: Lists, doc: Doc): Holder {
  return produce(doc, (draft: Doc) => {
    // Latest first, so that each part finds its list as it left it.
    for (const { part } of doc.trash.toReversed()) {
      attempt(() => restoreFromTrash(lists, draft, part.id, doc.ownerId));
    }
  }).data;
}

/**
 * The calls that take all of a device's copy to the server as `documentId`: its data, its conflicts
 * and its trash. `idFor` renames the parts.
 */
export function carryCopy(
  copy: Doc,
  documentId: string,
  idFor = (id: string): string => id,
): Call[] {
  const kind = kindNamed(copy.kind);
  if (!kind) throw notFound();
  const data = mapIds(kind.lists, withTrashRestored(kind.lists, copy), ({ id }) =>
    idFor(String(id)),
  );
  const conflicts = copy.conflicts.map(({ partId, field, value }) => ({
    partId: partId && idFor(partId),
    field,
    value,
  }));
  const trashed = copy.trash.filter(({ list }) => list !== RESET).map(({ part }) => idFor(part.id));
  const resets = copy.trash
    .flatMap((item) => resetIn(item) ?? [])
    .map(({ id, cleared }) => ({
      id: idFor(id),
      cleared: Object.fromEntries(
        Object.entries(cleared).map(([partId, values]) => [partId && idFor(partId), values]),
      ),
    }));
  const deleted = copy.deletedAt !== null;
  const merge = toCall(mergeDocument, { documentId, data, conflicts, trashed, resets, deleted });
  const create = createCommandOf(kind);
  if (!create) return [merge];
  const hasMore = conflicts.length > 0 || copy.trash.length > 0 || deleted;
  // Under its own id it is the same document, and under another it is a new one.
  const date = documentId === copy.id && { madeAt: copy.createdAt };
  return [toCall(create, { ...data, ...date, id: documentId }), ...(hasMore ? [merge] : [])];
}
