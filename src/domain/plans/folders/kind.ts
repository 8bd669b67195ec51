import { msg } from '@lingui/core/macro';
import { defineKind } from '../../documents/kind.ts';
import { type Folder, type FolderEntry, type Folders, foldersContent } from './folder.ts';

/** A user's folders and what sits in them. A shared plan has its own place for each reader. */
export const folders = defineKind<Folders, { folders: Folder; entries: FolderEntry }>({
  name: 'folders',
  label: msg`Folders`,
  path: '/entity-groups',
  content: foldersContent,
  singleton: true,
  parts: {
    folders: { label: msg`Folder`, param: 'groupId' },
    entries: { label: msg`Plan`, param: 'planId' },
  },
  fields: { name: msg`Name` },
  silentFields: ['joinedAt'],
  title: () => '',
  link: () => '/content/preparation/salplan',
  view: (doc) => ({ id: doc.id, ...doc.data }),
});
