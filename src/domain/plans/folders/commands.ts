import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { undrafted } from '../../documents/parts.ts';
import { id, was } from '../../fields.ts';
import { entryId, type FolderEntry, folderName, type Folders, placementsOf } from './folder.ts';
import { folders } from './kind.ts';

/** Own and shared plans are filed alike, so the type changes nothing. */
const entityType = v.optional(v.picklist(['salPlan', 'sharedPlan']));

function dropEntries(data: Folders, isDropped: (entry: FolderEntry) => boolean): void {
  for (const folder of data.folders) {
    const entries = undrafted(folder.entries);
    if (entries.some(isDropped)) folder.entries = entries.filter((entry) => !isDropped(entry));
  }
}

export const createFolder = folders.command({
  route: 'POST /entity-groups/create',
  input: v.object({ id, name: folderName }),
  needs: 'owner',
  creates: 'part',
  describe: (_, { name }) => msg`Created folder “${name}”`,
  apply: ({ data }, { id, name }) => data.folders.push({ id, name, entries: [] }),
});

export const renameFolder = folders.command({
  route: 'PUT /entity-groups/:groupId',
  input: v.object({ name: folderName, was }),
  needs: 'owner',
  describe: (_, { name }) => msg`Renamed a folder to “${name}”`,
  apply: (editor, { groupId, name, was }) =>
    editor.edit(editor.part('folders', groupId), { name }, was),
});

export const deleteFolder = folders.command({
  route: 'DELETE /entity-groups/:groupId/remove',
  input: v.object({}),
  needs: 'owner',
  describe: () => msg`Deleted a folder`,
  apply: (editor, { groupId }) => editor.trash('folders', groupId),
});

export const moveToFolder = folders.command({
  route: 'PUT /entity-groups/:groupId/move',
  input: v.object({ entityId: id, entityType }),
  needs: 'owner',
  describe: () => msg`Moved a plan to a folder`,
  apply: (editor, { groupId, entityId: planId }) => {
    const folder = editor.part('folders', groupId);
    if (placementsOf(undrafted(editor.data)).get(planId)?.folderId === groupId) return;
    dropEntries(editor.data, (entry) => entry.planId === planId);
    folder.entries.push({ id: entryId(groupId, planId), planId, joinedAt: editor.actor.now });
  },
});

export const removeFromFolder = folders.command({
  route: 'PUT /entity-groups/:planId/remove-entity',
  input: v.object({ entityType }),
  needs: 'owner',
  describe: () => msg`Took a plan out of its folder`,
  // Like any part, an entry can be named by its own id too.
  apply: ({ data }, { planId }) =>
    dropEntries(data, (entry) => entry.planId === planId || entry.id === planId),
});
