import { BRAND_PATH } from '#domain/site/brand.ts';
import type { Db, Tables } from '../../../db/schema.ts';

export type AssetRow = Tables['assets'];

export function addressOf({ name, use }: Pick<AssetRow, 'name' | 'use'>): string {
  return (use === 'logo' ? BRAND_PATH : '/media/assets/') + name;
}

/** Every file, by its address. */
export async function readAssets(db: Db): Promise<Map<string, AssetRow>> {
  const rows = await db.selectFrom('assets').selectAll().execute();
  return new Map(rows.map((row) => [addressOf(row), row]));
}

/** A file has one address, so a recording is not found among the public brand files. */
export async function findAsset(db: Db, address: string): Promise<AssetRow | undefined> {
  const name = /[\w.-]*$/.exec(address.slice(-100))?.[0] ?? '';
  const query = db.selectFrom('assets').selectAll().where('name', '=', name);
  const row = await query.executeTakeFirst();
  return row && addressOf(row) === address ? row : undefined;
}
