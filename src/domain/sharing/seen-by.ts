import type { Author, Conflict, Doc, Permission } from '../documents/envelope.ts';
import { descendantsOf } from '../documents/parts.ts';
import { kindNamed } from '../documents/registry.ts';
import { maySeeTrash } from '../documents/trash.ts';
import { someoneElse } from '../documents/without-author.ts';

function conflictsFor(doc: Doc, userId: string): Conflict[] {
  if (doc.conflicts.length === 0) return [];
  const lists = kindNamed(doc.kind)?.lists ?? [];
  const hidden = new Set<string | null>(
    doc.trash
      .filter((item) => !maySeeTrash(doc, item, userId))
      .flatMap(({ part }) => [part, ...descendantsOf(lists, part)])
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
): Pick<Doc, 'conflicts' | 'trash'> {
  if (permission === 'owner') return { conflicts: doc.conflicts, trash: doc.trash };
  return {
    conflicts: permission === 'read' ? [] : conflictsFor(doc, userId),
    trash: doc.trash.filter((item) => maySeeTrash(doc, item, userId)),
  };
}
