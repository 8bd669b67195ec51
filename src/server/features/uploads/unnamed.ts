import { DAY_MS } from '#domain/limits.ts';
import { chunks } from '../../db/chunks.ts';
import type { Db } from '../../db/schema.ts';
import type { Services } from '../../services.ts';
import { documentsNamingUploads, uploadIdsIn } from './naming.ts';

/**
 * A picture can be uploaded before the change that names it. Two of these periods are longer than a
 * change may wait on a device.
 */
const BETWEEN_CHECKS_MS = 100 * DAY_MS;
/** Pictures fall due a week's worth at a time, since a check reads every document. */
const WEEK_MS = 7 * DAY_MS;

/** The ids of the uploads that anything names. */
async function namedUploads(db: Db): Promise<Set<string | null>> {
  const named = new Set<string | null>();
  const note = (ids: string[]): void => ids.forEach((id) => named.add(id));
  for await (const { uploadIds } of documentsNamingUploads(db)) note(uploadIds);
  note(uploadIdsIn(await db.selectFrom('catalogueItems').select('data').execute()));
  note(uploadIdsIn(await db.selectFrom('settings').select('value').execute()));
  const worn = db.selectFrom('users').select('picture').where('picture', 'is not', null);
  for (const { picture } of await worn.execute()) named.add(picture);
  return named;
}

/** Removes the pictures and recordings that two checks in a row found nothing to name. */
export async function purgeUnnamedPictures({ db, files, now }: Services): Promise<void> {
  const cutoff = Math.floor((now() - BETWEEN_CHECKS_MS) / WEEK_MS) * WEEK_MS;
  const due = await db
    .selectFrom('uploads')
    .select(['id', 'unnamed'])
    .where('purpose', 'in', ['picture', 'voice'])
    .where((is) => is(is.fn.coalesce('checkedAt', 'createdAt'), '<', cutoff))
    .execute();
  if (!due.length) return;
  const named = await namedUploads(db);
  const mark = async (rows: typeof due, unnamed: number): Promise<void> => {
    for (const ids of chunks(rows.map(({ id }) => id))) {
      const marks = { unnamed, checkedAt: now() };
      await db.updateTable('uploads').set(marks).where('id', 'in', ids).execute();
    }
  };
  const unused = due.filter(({ id }) => !named.has(id));
  await mark(
    due.filter(({ id }) => named.has(id)),
    0,
  );
  await mark(
    unused.filter((row) => !row.unnamed),
    1,
  );
  for (const ids of chunks(unused.filter((row) => row.unnamed).map(({ id }) => id))) {
    const removal = db.deleteFrom('uploads').where('id', 'in', ids).returning('file');
    for (const { file } of await removal.execute()) await files.remove(file);
  }
}
