import { queuedFile } from '#client/offline/upload-sender.ts';
import { FORMAT } from '#domain/sync/protocol.ts';
import { uploadUrl } from '#domain/uploads/uploads.ts';
import { unsavedTexts } from './drafts.ts';
import { saveUnsentText } from './unsent-of-deleted.ts';
import { quietly } from './user-context.ts';
import type { Workspace } from './workspace.ts';

function dataUrlOf(file: Blob): Promise<unknown> {
  const reader = new FileReader();
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(reader.result);
    reader.readAsDataURL(file);
  });
}

function unsentPictures({ db, uploads }: Workspace): Promise<object[]> {
  const { waiting, refused } = uploads.state.get();
  return Promise.all(
    [...waiting, ...refused].map(async ({ id, name }) => {
      // The file must be writable when the database is broken, so a failure to read from it is
      // ignored.
      const file = await queuedFile(db, id).catch(() => undefined);
      return { url: uploadUrl(id), name, data: file ? await dataUrlOf(file) : null };
    }),
  );
}

export function hasUnsent({ replica, uploads, keys }: Workspace): boolean {
  const { waiting, issues } = replica.state.get();
  const pictures = uploads.state.get();
  const lists = [waiting, issues, pictures.waiting, pictures.refused, unsavedTexts(keys)];
  return lists.some((list) => list.length > 0);
}

/** What the server does not have, and the documents that it belongs to, as readable JSON. */
export async function unsentText(workspace: Workspace): Promise<string> {
  const { replica, account, keys } = workspace;
  const { waiting, issues, documents } = replica.state.get();
  const ids = new Set(waiting.map(({ documentId }) => documentId));
  const content = {
    masar: 'unsent',
    format: FORMAT,
    userId: account.userId,
    changes: waiting.map(({ key, method, path, body }) => ({ key, method, path, body })),
    documents: [...ids].flatMap((id) => documents.get(id) ?? []),
    issues,
    drafts: unsavedTexts(keys),
  };
  return JSON.stringify({ ...content, pictures: await unsentPictures(workspace) }, null, 2);
}

export function saveUnsentFile(workspace: Workspace): void {
  quietly(workspace.replica.noteInFile());
  void unsentText(workspace).then(saveUnsentText);
}
