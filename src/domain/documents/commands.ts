import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { was } from '../fields.ts';
import { gone } from '../problem.ts';
import { validate } from '../validation.ts';
import { defineCommand } from './command.ts';
import type { Editor } from './editor.ts';
import type { Conflict } from './envelope.ts';
import { isAbout, sameValue } from './field-edits.ts';
import { mergeCopy } from './merge-copy.ts';
import { locate, undrafted } from './parts.ts';
import { restoreFromTrash } from './trash.ts';

/** A conflict is named by what it holds, so a device can settle one that the server has yet to see. */
const conflictName = v.object({
  partId: v.optional(v.nullable(v.string()), null),
  field: v.string(),
  value: v.optional(v.unknown(), null),
});

function named({ partId, field, value }: v.InferOutput<typeof conflictName>) {
  return (conflict: Conflict): boolean =>
    isAbout(conflict, partId, field) && sameValue(conflict.value, value);
}

export const restoreDocument = defineCommand(null, {
  route: 'POST /document/:documentId/restore',
  input: v.object({}),
  needs: 'owner',
  worksInTrash: true,
  describe: ({ title }) => msg`Restored “${title}” from the trash`,
  apply: ({ doc }: Editor) => {
    doc.deletedAt = null;
  },
});

export const restorePart = defineCommand(null, {
  route: 'POST /document/:documentId/trash/:partId/restore',
  input: v.object({}),
  needs: 'update',
  describe: ({ title }) => msg`Restored a deleted item in “${title}”`,
  apply: ({ kind, doc, actor }: Editor, { partId }) => {
    restoreFromTrash(kind.lists, doc, partId, actor.userId);
  },
});

export const restoreConflict = defineCommand(null, {
  route: 'POST /document/:documentId/conflict/restore',
  input: v.object({ ...conflictName.entries, was }),
  needs: 'update',
  describe: ({ title }) => msg`Chose the other version of a field in “${title}”`,
  apply: (editor: Editor, input) => {
    const { kind, doc } = editor;
    const { partId, field } = input;
    const target = partId ? locate(kind.lists, doc.data, partId)?.part : doc.data;
    if (!target) throw gone(partId ?? undefined);
    if (sameValue(undrafted(target[field]), input.value)) return;
    // Only a kept value may come back: it passed its field's schema when it was written.
    const conflict = undrafted(doc.conflicts).find(named(input));
    if (!conflict) throw gone();
    editor.edit(target, { [field]: conflict.value }, input.was);
  },
});

export const dismissConflict = defineCommand(null, {
  route: 'POST /document/:documentId/conflict/dismiss',
  input: conflictName,
  needs: 'update',
  worksInTrash: true,
  describe: ({ title }) => msg`Kept the current version of a field in “${title}”`,
  apply: ({ doc }: Editor, input) => {
    const isNamed = named(input);
    if (doc.conflicts.some(isNamed)) doc.conflicts = doc.conflicts.filter((one) => !isNamed(one));
  },
});

export const mergeDocument = defineCommand(null, {
  route: 'POST /document/:documentId/merge',
  input: v.object({ data: v.record(v.string(), v.unknown()) }),
  needs: 'update',
  describe: ({ title }) => msg`Merged this device’s copy into “${title}”`,
  apply: (editor: Editor, { data }) => {
    mergeCopy(editor, editor.data, validate(editor.kind.content, data));
  },
});
