import type { Editor } from './editor.ts';
import type { Holder } from './envelope.ts';
import { editFields, sameValue } from './field-edits.ts';
import { reordered } from './ordering.ts';
import { listOf } from './parts.ts';
import { restoreFromTrash } from './trash.ts';

/**
 * Brings a device's copy into a document, losing nothing from either. Parts that only one side has
 * are kept; where a field differs, the copy's value stands and the stored one becomes a conflict.
 * A copy may be the older of the two, so it never empties or unticks anything.
 */
export function mergeCopy(editor: Editor, target: Holder, copy: Holder): void {
  const { doc, kind, actor } = editor;
  for (const [field, value] of Object.entries(copy)) {
    if (!kind.lists.includes(field)) {
      if (value === false || sameValue(value, null)) continue;
      editFields(doc, target, { [field]: value }, { [field]: null }, actor, { copied: true });
      continue;
    }
    const trashed = new Set(doc.trash.map((item) => item.part.id));
    for (const { id } of listOf(copy, field)) {
      if (trashed.has(id)) restoreFromTrash(kind.lists, doc, id, actor.userId);
    }
    const stored = listOf(target, field);
    const byId = new Map(stored.map((part) => [part.id, part]));
    listOf(copy, field).forEach((part, index) => {
      const match = byId.get(part.id);
      if (match) mergeCopy(editor, match, part);
      else stored.splice(index, 0, part);
    });
    target[field] = reordered(
      stored,
      listOf(copy, field).map(({ id }) => id),
    );
  }
}
