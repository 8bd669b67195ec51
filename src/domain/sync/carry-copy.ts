import { notFound } from '../app-error.ts';
import { type Call, toCall } from '../documents/call.ts';
import { mergeDocument } from '../documents/commands.ts';
import type { Doc, Holder } from '../documents/envelope.ts';
import type { Copy } from '../documents/merge-copy.ts';
import { mapIds } from '../documents/parts.ts';
import { createCommandOf, kindNamed } from '../documents/registry.ts';
import { RESET, resetIn } from '../documents/reset.ts';
import { withTrashRestored } from '../documents/trash.ts';

const sameId = (id: string): string => id;

interface Merge extends Holder, Copy {
  documentId: string;
  deleted: boolean;
}

/** The body of a merge that holds all of a device's copy: its data, its conflicts and its trash. */
export function mergeOf(copy: Doc, documentId: string, idFor = sameId): Merge {
  const kind = kindNamed(copy.kind);
  if (!kind) throw notFound();
  const data = mapIds(kind.lists, withTrashRestored(kind.lists, copy), ({ id }) =>
    idFor(String(id)),
  );
  const conflicts = copy.conflicts.map(({ partId, field, value, along }) => ({
    partId: partId && idFor(partId),
    field,
    value,
    ...(along && { along }),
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
  return { documentId, data, conflicts, trashed, resets, deleted: copy.deletedAt !== null };
}

/** The calls that take all of a copy to the server as `documentId`. `idFor` renames the parts. */
export function carryCopy(copy: Doc, documentId: string, idFor = sameId): Call[] {
  const body = mergeOf(copy, documentId, idFor);
  const merge = toCall(mergeDocument, body);
  const kind = kindNamed(copy.kind);
  const create = kind && createCommandOf(kind);
  if (!create) return [merge];
  const hasMore = body.conflicts.length > 0 || copy.trash.length > 0 || body.deleted;
  // Under its own id it is the same document, and under another it is a new one.
  const date = documentId === copy.id && { madeAt: copy.createdAt };
  // Without its trash, which could take it past a limit.
  const live = mapIds(kind.lists, copy.data, ({ id }) => idFor(String(id)));
  return [toCall(create, { ...live, ...date, id: documentId }), ...(hasMore ? [merge] : [])];
}
