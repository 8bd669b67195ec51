import { mediaPlaces } from '#domain/catalogue/media.ts';
import { DAY_MS, limits } from '#domain/limits.ts';
import { iconOf } from '#domain/site/brand.ts';
import { chunks } from '../../../db/chunks.ts';
import type { Services } from '../../../services.ts';
import { readSettings } from '../../../site-settings.ts';
import { readAssets } from './store.ts';

/** A day longer than a deleted item can be restored for. */
const UNUSED_MS = (limits.trashDays + 1) * DAY_MS;

/** Removes the Admins' uploads that nothing has named for a month. */
export async function purgeUnusedAssets({ db, files, now }: Services): Promise<void> {
  const assets = await readAssets(db);
  const { logoUrl } = await readSettings(db);
  // As stored and not as parsed: an item that this release cannot read keeps its files.
  const rows = await db
    .selectFrom('catalogueItems')
    .select('data')
    .where('deletedAt', 'is', null)
    .execute();
  const places = mediaPlaces(rows.map(({ data }) => JSON.parse(data)));
  const addresses = [...places.values(), ...(logoUrl ? [logoUrl, iconOf(logoUrl)] : [])];
  const used = addresses.flatMap((address) => assets.get(address)?.name ?? []);
  for (const some of chunks(used)) {
    await db.updateTable('assets').set({ usedAt: now() }).where('name', 'in', some).execute();
  }
  const removed = await db
    .deleteFrom('assets')
    .where('usedAt', '<', now() - UNUSED_MS)
    .returning('name')
    .execute();
  for (const { name } of removed) await files.remove(name);
}
