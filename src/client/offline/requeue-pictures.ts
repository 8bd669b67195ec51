import * as v from 'valibot';
import type { OutboxRow } from '#domain/sync/outbox-row.ts';
import { uploadIdOf, uploadsIn, uploadUrl } from '#domain/uploads/uploads.ts';
import type { Api } from './api.ts';
import { Unreachable } from './http.ts';
import { pathOf } from './media-cache.ts';
import { withReopen } from './reopen.ts';
import type { Uploads } from './uploads.ts';
import type { UserDb } from './user-db.ts';

interface RequeueContext {
  db: UserDb;
  api: Api;
  uploads: Uploads;
  openCache: () => Promise<Cache>;
}

async function requeue(
  { db, api, uploads, openCache }: RequeueContext,
  urls: string[],
): Promise<void> {
  const held = await withReopen(db, () => db.pictures.bulkGet(urls));
  const ids = held.flatMap((row) => (row && uploadIdOf(row.url)) ?? []);
  if (!ids.length) return;
  const missing = await api.json('/media/missing', v.object({ ids: v.array(v.string()) }), {
    json: { ids },
  });
  for (const id of missing.ids) {
    const kept = await (await openCache()).match(pathOf(uploadUrl(id)));
    if (kept) await uploads.add(await kept.blob(), '', id);
  }
}

/**
 * Sync rule 13: queues this device's copy of each picture that these changes name and the server
 * lacks, because it was restored from a backup or the picture's owner has deleted her account.
 */
export async function requeuePictures(
  context: RequeueContext,
  changes: OutboxRow[],
): Promise<void> {
  const urls = uploadsIn(changes);
  if (!urls.length) return;
  await requeue(context, urls).catch((error: unknown) => {
    // With no answer the changes wait too. Nothing else about a picture may hold them up.
    if (error instanceof Unreachable) throw error;
  });
}
