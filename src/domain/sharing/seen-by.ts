import { knownTo } from '../documents/doer.ts';
import type { Author, Conflict, Doc, Permission } from '../documents/envelope.ts';
import { withDescendants } from '../documents/parts.ts';
import { kindNamed } from '../documents/registry.ts';
import { renameDoers } from '../documents/rename-doers.ts';
import { maySeeTrash } from '../documents/trash.ts';
import { someoneElse } from '../documents/without-author.ts';

function conflictsFor(doc: Doc, userId: string): Conflict[] {
  if (doc.conflicts.length === 0) return [];
  const lists = kindNamed(doc.kind)?.lists ?? [];
  const hidden = new Set<string | null>(
    doc.trash
      .filter((item) => !maySeeTrash(doc, item, userId))
      .flatMap(({ part }) => withDescendants(lists, part))
      .map(({ id }) => id),
  );
  const known = (author: Author): Author => {
    if (author.userId === userId) return author;
    return author.userId === doc.ownerId
      ? { ...author, deviceId: '', deviceName: '' }
      : someoneElse;
  };
  return doc.conflicts
    .filter(({ partId }) => !hidden.has(partId))
    .map((one) => ({ ...one, author: one.author && known(one.author), winner: known(one.winner) }));
}

/**
 * Sync rule 3: conflicts go to editors only, and trash only to those who may see it. A recipient
 * learns nothing of the other recipients, who may be a practitioner's other clients.
 */
export function seenBy(
  doc: Doc,
  userId: string,
  permission: Permission,
): Pick<Doc, 'data' | 'conflicts' | 'trash'> {
  if (permission === 'owner') return { data: doc.data, conflicts: doc.conflicts, trash: doc.trash };
  const hers = doc.trash.filter((item) => maySeeTrash(doc, item, userId));
  const { data, trash } = renameDoers({ ...doc, trash: hers }, knownTo(userId));
  return { data, conflicts: permission === 'read' ? [] : conflictsFor(doc, userId), trash };
}

/** The data alone, which costs less. */
export function dataSeenBy({ kind, ownerId, data }: Doc, userId: string): Doc['data'] {
  return (ownerId !== userId && kindNamed(kind)?.log?.renamed(data, knownTo(userId))) || data;
}
