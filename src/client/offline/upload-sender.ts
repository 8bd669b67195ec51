import * as v from 'valibot';
import { meansLater } from '#domain/sync/protocol.ts';
import { purposeOf, uploadUrl } from '#domain/uploads/uploads.ts';
import type { Api } from './api.ts';
import { Refused, TooLargeForProxy } from './http.ts';
import { withReopen } from './reopen.ts';
import { MOST_FAILURES } from './settle.ts';
import type { UploadRow, UserDb } from './user-db.ts';

export const uploadReply = v.object({ id: v.string(), url: v.string() });

export interface SenderContext {
  db: UserDb;
  /** Sends one picture under its id. */
  post: (file: File, id: string) => Promise<unknown>;
  openCache: () => Promise<Cache>;
  /** Called when a picture has been taken or refused. */
  onSettled: () => void;
}

export function uploadForm(file: File, fields: Record<string, string | undefined>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) form.set(name, value);
  form.set('file', file);
  return form;
}

/** A `post` that needs no page, and so reports no progress. */
export function postThrough(api: Api): SenderContext['post'] {
  return (file, id) =>
    api.json('/media', uploadReply, { form: uploadForm(file, { id, purpose: purposeOf(file) }) });
}

/** The file of a picture that waits or was refused. */
export async function queuedFile(db: UserDb, id: string): Promise<File | undefined> {
  const [row, content] = await withReopen(db, () =>
    Promise.all([db.uploads.get(id), db.uploadBytes.get(id)]),
  );
  return row && content && new File([content.bytes], row.name, { type: row.type });
}

export function dropUpload(db: UserDb, id: string): Promise<void> {
  return withReopen(db, () =>
    db.transaction('rw', db.uploads, db.uploadBytes, async () => {
      await Promise.all([db.uploads.delete(id), db.uploadBytes.delete(id)]);
    }),
  );
}

/** A sent picture stays at hand. If there is no room for that, the server has it. */
async function keepCopy({ db, openCache }: SenderContext, url: string, file: File): Promise<void> {
  const cache = await openCache();
  await cache.put(url, new Response(file, { headers: { 'content-type': file.type } }));
  await db.pictures.put({ url, bytes: file.size, etag: null });
}

async function sendOne(context: SenderContext, { id, failures = 0 }: UploadRow): Promise<void> {
  const { db, post } = context;
  const file = await queuedFile(db, id);
  try {
    if (file) await post(file, id);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const { statusCode } = error.body;
    // Ids are random, so the server has this very picture, from whoever chose it.
    if (statusCode === 409) return dropUpload(db, id);
    if (statusCode === 500) await db.uploads.update(id, { failures: failures + 1 });
    const hopeless = statusCode === 500 && failures + 1 >= MOST_FAILURES;
    if (meansLater(statusCode, error.body) && !hopeless) throw error;
    await db.uploads.update(id, { refusal: error.body });
    return;
  }
  if (file) await keepCopy(context, uploadUrl(id), file).catch(() => undefined);
  await dropUpload(db, id);
}

/** Sync rule 13: sends the waiting pictures, oldest first. It throws for "later". */
export async function sendUploads(context: SenderContext): Promise<void> {
  const { db } = context;
  const tooLarge = new Set<string>();
  for (;;) {
    const rows = await withReopen(db, () => db.uploads.orderBy('at').toArray());
    const next = rows.find(({ id, refusal }) => !refusal && !tooLarge.has(id));
    if (!next) break;
    try {
      await sendOne(context, next);
      context.onSettled();
    } catch (error) {
      if (!(error instanceof TooLargeForProxy)) throw error;
      tooLarge.add(next.id);
    }
  }
  if (tooLarge.size) throw new TooLargeForProxy();
}

/** Under a lock of their own, so that a slow picture holds up no change. */
export async function sendUploadsInTurn(locks: LockManager, context: SenderContext): Promise<void> {
  await locks.request(`uploads ${context.db.name}`, () => sendUploads(context));
}
