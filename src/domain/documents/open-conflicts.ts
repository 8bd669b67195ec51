import type { Conflict, Doc } from './envelope.ts';
import { locate } from './parts.ts';
import { kindNamed } from './registry.ts';

/** The conflicts that a screen can show: not those of parts in the trash. */
export function openConflicts(doc: Doc): Conflict[] {
  const kind = kindNamed(doc.kind);
  if (!kind || doc.deletedAt !== null) return [];
  return doc.conflicts.filter(
    ({ partId, field }) =>
      !kind.silentFields?.includes(field) && (!partId || locate(kind.lists, doc.data, partId)),
  );
}
