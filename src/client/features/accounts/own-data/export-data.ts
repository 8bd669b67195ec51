import * as v from 'valibot';
import { newId } from '#client/data/device.ts';
import { unsavedTexts } from '#client/data/drafts.ts';
import { lastProfile, namedPictures } from '#client/data/named-pictures.ts';
import type { Workspace } from '#client/data/workspace.ts';
import { saveFile } from '#client/ui/save-file.ts';
import { type Picture, writeExport } from '#domain/accounts/own-data/export-file.ts';
import { user } from '#domain/accounts/user.ts';
import { localDate } from '#domain/calendar-date.ts';
import { uploadsIn, uploadUrl } from '#domain/uploads/uploads.ts';

/** How long a poor connection may hold up an export, which works without one. */
const TIMEOUT_MS = 8000;

/** What an exported file lacks. */
export interface Gaps {
  pictures: number;
  /** This device had not finished its first sync. */
  documents: boolean;
}

/** Saves all that the user owns as one file. */
export async function exportData(workspace: Workspace): Promise<Gaps> {
  const { account, api, keys, loop, replica } = workspace;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const [records, fresh] = await Promise.all([
    api.json('/user/me/records', v.looseObject({}), { signal }).catch(() => undefined),
    api.json('/user/me', user, { signal }).catch(() => undefined),
    Promise.race([loop.now(), new Promise((resolve) => (signal.onabort = resolve))]),
  ]);

  const { documents: all, issues, lastSyncAt } = replica.state.get();
  const documents = [...all.values()]
    .filter(({ ownerId }) => ownerId === account.userId)
    .map(({ access: _, ...doc }) => doc);
  const own = new Set(uploadsIn([documents, issues]));
  const urls = namedPictures(workspace).filter((url) => own.has(url));
  const { name, email, picture: pictureId } = fresh ?? lastProfile(workspace);
  const picture = pictureId ? uploadUrl(pictureId) : null;
  if (picture && !urls.includes(picture)) urls.push(picture);
  const pictures = new Map<string, Picture>();
  for (const url of urls) {
    const blob = await workspace.pictures.read(url).catch(() => undefined);
    if (blob)
      pictures.set(url, { type: blob.type, bytes: new Uint8Array(await blob.arrayBuffer()) });
  }

  const zip = writeExport(
    { id: newId(), documents, drafts: unsavedTexts(keys), issues, pictures },
    {
      exportedAt: new Date().toISOString(),
      account: { name, email, picture, ...records },
    },
  );
  saveFile(new Blob([zip], { type: 'application/zip' }), `masar-${localDate(Date.now())}.zip`);
  return { pictures: urls.length - pictures.size, documents: lastSyncAt === undefined };
}
