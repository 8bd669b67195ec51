import type { Conflict, Doc } from './envelope.ts';
import { locate } from './parts.ts';
import { kindNamed } from './registry.ts';

/** The conflicts that a screen can show: not those of parts in the trash. */
export function openConflicts(doc: Doc): Conflict[] {
  const lists = kindNamed(doc.kind)?.lists;
  if (!lists || doc.deletedAt !== null) return [];
  return doc.conflicts.filter(({ partId }) => !partId || locate(lists, doc.data, partId));
}
