import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { was } from '../fields.ts';
import { limits } from '../limits.ts';
import { validate } from '../validation.ts';
import { defineCommand } from './command.ts';
import { conflictName, removeConflict, addConflict, takeConflictValue } from './conflicts.ts';
import type { Editor } from './editor.ts';
import { isBuiltIn } from './kind.ts';
import { mergeCopy } from './merge-copy.ts';
import { resetIn, resetRecord, undoReset } from './reset.ts';
import { checkPartCount } from './size.ts';
import { maySeeTrash, restoreFromTrash, trashHolding } from './trash.ts';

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
  apply: (editor: Editor, { partId }) => {
    const { kind, doc, actor } = editor;
    const item = trashHolding(kind.lists, doc, partId);
    const record = item && maySeeTrash(doc, item, actor.userId) && resetIn(item);
    if (record) undoReset(editor, record);
    else restoreFromTrash(kind.lists, doc, partId, actor.userId);
  },
});

export const restoreConflict = defineCommand(null, {
  route: 'POST /document/:documentId/conflict/restore',
  input: v.object({ ...conflictName.entries, was }),
  needs: 'update',
  describe: ({ title }) => msg`Chose the other version of a field in “${title}”`,
  apply: (editor: Editor, input) => takeConflictValue(editor, input, input.was),
});

export const dismissConflict = defineCommand(null, {
  route: 'POST /document/:documentId/conflict/dismiss',
  input: conflictName,
  needs: 'update',
  worksInTrash: true,
  describe: ({ title }) => msg`Kept the current version of a field in “${title}”`,
  apply: removeConflict,
});

export const reopenConflict = defineCommand(null, {
  route: 'POST /document/:documentId/conflict/reopen',
  input: conflictName,
  needs: 'update',
  describe: ({ title }) => msg`Brought back the other version of a field in “${title}”`,
  apply: addConflict,
});

export const mergeDocument = defineCommand(null, {
  route: 'POST /document/:documentId/merge',
  input: v.object({
    data: v.record(v.string(), v.unknown()),
    conflicts: v.optional(v.array(conflictName), () => []),
    deleted: v.optional(v.boolean(), false),
    /** The parts that are in the copy's trash, oldest first. `data` holds them in their places. */
    trashed: v.optional(v.array(v.string()), () => []),
    /** What the copy's resets cleared. */
    resets: v.optional(v.array(resetRecord), () => []),
  }),
  needs: 'update',
  bodyBytes: limits.copyBodyBytes,
  describe: ({ title }) => msg`Merged this device’s copy into “${title}”`,
  apply: (editor: Editor, { data, deleted, ...rest }) => {
    const { kind, doc, actor } = editor;
    checkPartCount(kind, data, rest.trashed.length);
    mergeCopy(editor, { ...rest, data: validate(kind.content, data) });
    if (deleted && !isBuiltIn(doc) && actor.userId === doc.ownerId) editor.trashDocument();
  },
});
