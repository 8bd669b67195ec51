import { msg } from '@lingui/core/macro';
import { idTaken, AppError } from '#domain/app-error.ts';
import { DAY_MS, limits, megabytes } from '#domain/limits.ts';
import type { Db, Tables } from '../../db/schema.ts';
import { withUserLock } from '../../db/user-lock.ts';
import type { Services } from '../../services.ts';
import { purgeUnnamedPictures } from './unnamed.ts';

export type Upload = Tables['uploads'];

const UNUSED_MS = 7 * DAY_MS;

export function findUpload(db: Db, id: string): Promise<Upload | undefined> {
  return db.selectFrom('uploads').selectAll().where('id', '=', id).executeTakeFirst();
}

/** An upload that a request body names, which must be the caller's own. */
export async function ownUpload(db: Db, userId: string, id: string): Promise<Upload> {
  const upload = await findUpload(db, id);
  if (upload?.ownerId === userId) return upload;
  throw new AppError(
    400,
    'noSuchUpload',
    msg`That file is not among your uploads. Upload it again.`,
  );
}

async function checkRoom(
  db: Db,
  { id, ownerId, bytes }: Pick<Upload, 'id' | 'ownerId' | 'bytes'>,
): Promise<void> {
  const { used } = await db
    .selectFrom('uploads')
    .select(({ fn }) => fn.sum('bytes').as('used'))
    .where('ownerId', '=', ownerId)
    .where('id', '!=', id)
    .executeTakeFirstOrThrow();
  if (Number(used) + bytes <= limits.accountUploadBytes) return;
  const limit = megabytes(limits.accountUploadBytes);
  throw new AppError(422, 'uploadsFull', msg`An account’s uploads can total at most ${limit} MB.`);
}

/** An upload never changes: a repeat of its id gets the first one back. */
export async function saveUpload(
  { db, files, now, newId }: Services,
  upload: Pick<Upload, 'id' | 'ownerId' | 'purpose' | 'type'>,
  content: Uint8Array,
): Promise<Upload> {
  const row = { ...upload, bytes: content.length, file: newId(), createdAt: now() };
  await checkRoom(db, row);
  await files.save(row.file, content);
  try {
    // Again under the lock, since others may have arrived while the file was stored.
    await withUserLock(db, row.ownerId, async (tx) => {
      await checkRoom(tx, row);
      await tx
        .insertInto('uploads')
        .values({ ...row, checkedAt: null, unnamed: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  } catch (error) {
    if (error instanceof AppError) await files.remove(row.file);
    throw error;
  }
  const stored = await findUpload(db, row.id);
  if (stored?.file !== row.file) await files.remove(row.file);
  if (stored?.ownerId !== row.ownerId) throw idTaken(row.id);
  return stored;
}

/** Removes the proofs, avatars and pictures that no order, profile or document uses. */
export async function purgeUnusedUploads(services: Services): Promise<void> {
  const { db, files, now } = services;
  await purgeUnnamedPictures(services);
  const removed = await db
    .deleteFrom('uploads')
    .where('purpose', 'in', ['proof', 'avatar'])
    .where('createdAt', '<', now() - UNUSED_MS)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('users')
            .select('users.id')
            .whereRef('users.id', '=', 'uploads.ownerId')
            .whereRef('users.picture', '=', 'uploads.id'),
        ),
      ),
    )
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('orders')
            .select('orders.id')
            .whereRef('orders.userId', '=', 'uploads.ownerId')
            .where((is) =>
              is('transferProofId', '=', is.ref('uploads.id')).or(
                'nationalityProofId',
                '=',
                is.ref('uploads.id'),
              ),
            ),
        ),
      ),
    )
    .returning('file')
    .execute();
  for (const { file } of removed) await files.remove(file);
}
