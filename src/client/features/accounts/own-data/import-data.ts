import { msg } from '@lingui/core/macro';
import { newId } from '#client/data/device.ts';
import { unsavedTexts, writeDraft } from '#client/data/drafts.ts';
import type { Workspace } from '#client/data/workspace.ts';
import { authorOf } from '#client/offline/device-db.ts';
import { withReopen } from '#client/offline/reopen.ts';
import {
  checkExportSize,
  damagedExport,
  type Draft,
  type Export,
  readExport,
} from '#domain/accounts/own-data/export-file.ts';
import {
  type Addition,
  additionsFrom,
  type Importer,
} from '#domain/accounts/own-data/import-changes.ts';
import { issuesFrom } from '#domain/accounts/own-data/import-issues.ts';
import { AppError } from '#domain/app-error.ts';
import { type Issue, joinIssues } from '#domain/sync/issue.ts';
import { toOutboxRow } from '#domain/sync/outbox-row.ts';
import { uploadIdOf, uploadsIn } from '#domain/uploads/uploads.ts';

export interface Reading {
  file: Export;
  additions: Addition[];
  issues: Issue[];
  drafts: Draft[];
}

function importerOf({ account, replica }: Workspace): Importer & { issues: Issue[] } {
  const { documents, issues } = replica.state.get();
  return { author: authorOf(account), documents, issues };
}

/** What a file would add. It changes nothing. */
export async function readImport(workspace: Workspace, chosen: File): Promise<Reading> {
  if (workspace.replica.state.get().lastSyncAt === undefined) {
    const text = msg`Connect, and let this device sync once first, so that nothing is added twice.`;
    throw new AppError(409, 'notSynced', text);
  }
  checkExportSize(chosen.name, chosen.size);
  const file = await readExport(chosen.name, new Uint8Array(await chosen.arrayBuffer()));
  const importer = importerOf(workspace);
  const held = new Set(unsavedTexts(workspace.keys).map(({ text }) => text));
  const drafts = file.drafts.filter(({ text }) => !held.has(text));
  try {
    return {
      file,
      additions: additionsFrom(file, importer),
      issues: issuesFrom(file, importer),
      drafts,
    };
  } catch (error) {
    const isLimit = error instanceof AppError && error.code === 'tooManyDocuments';
    throw isLimit ? error : damagedExport(chosen.name);
  }
}

/** Queues it all in one transaction, so that a full disk leaves nothing half imported. */
export async function importData(
  workspace: Workspace,
  { file, additions, issues, drafts }: Reading,
): Promise<void> {
  const { db, keys, loop, replica, uploads } = workspace;
  const pictureIds: [string, string][] = [];
  try {
    for (const url of uploadsIn([additions, issues])) {
      const picture = file.pictures.get(url);
      const own = picture && (await uploads.add(new Blob([picture.bytes], { type: picture.type })));
      if (own) pictureIds.push([uploadIdOf(url) ?? url, uploadIdOf(own) ?? own]);
    }
    await replica.save();
    const importer = importerOf(workspace);
    const rows = additionsFrom(file, importer, pictureIds).flatMap(({ doc, calls }) =>
      calls.map((call) =>
        toOutboxRow({ ...call, at: Date.now() }, { key: newId(), documentId: doc.id, doc }),
      ),
    );
    const by = { author: importer.author, permission: 'owner' } as const;
    const store = async (): Promise<void> => {
      await db.outbox.bulkAdd(rows);
      for (const issue of issuesFrom(file, importer, pictureIds))
        await db.issues.put(joinIssues(await db.issues.get(issue.documentId), issue, by));
    };
    await withReopen(db, () => db.transaction('rw', db.outbox, db.issues, store));
  } catch (error) {
    for (const [, id] of pictureIds) await uploads.discard(id).catch(() => undefined);
    throw error;
  }
  // Under names of their own, so that they replace nothing that a form holds now.
  for (const { label, text } of drafts)
    writeDraft(keys, `imported.${newId()}`, { state: null, unsaved: { label, text } });
  await replica.refresh();
  loop.soon();
}
