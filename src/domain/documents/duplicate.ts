import { notFound } from '../problem.ts';
import { type Call, toCall } from './call.ts';
import { mergeDocument } from './commands.ts';
import type { Doc } from './envelope.ts';
import { singletonId } from './kind.ts';
import { mapIds } from './parts.ts';
import { createCommandOf, kindNamed } from './registry.ts';

/**
 * Sync rule 7: the call that makes a new document with this one's content and fresh ids. A user has
 * only one document of a singleton kind, so there the content is merged into hers.
 */
export function duplicateCall(doc: Doc, userId: string, newId: () => string): Call {
  const kind = kindNamed(doc.kind);
  if (!kind) throw notFound();
  const create = createCommandOf(kind);
  return create
    ? toCall(create, { ...mapIds(kind.lists, doc.data, newId), id: newId() })
    : toCall(mergeDocument, { documentId: singletonId(kind, userId), data: doc.data });
}
