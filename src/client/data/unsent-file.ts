import { saveFile } from '#client/ui/save-file.ts';
import { localDate } from '#domain/calendar-date.ts';
import { FORMAT } from '#domain/sync/protocol.ts';
import { unsavedTexts } from './drafts.ts';
import type { Workspace } from './workspace.ts';

/** Saves what the server does not have, and the documents that it belongs to, as readable JSON. */
export function saveUnsentFile({ replica, account, keys }: Workspace): void {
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
  const file = new Blob([JSON.stringify(content, null, 2)], { type: 'application/json' });
  saveFile(file, `masar-unsent-${localDate(Date.now())}.json`);
}
