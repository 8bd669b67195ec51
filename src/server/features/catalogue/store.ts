import * as v from 'valibot';
import { type Entry, publishedItems } from '#domain/admin/entry.ts';
import { type Bilingual, bilingual } from '#domain/catalogue/bilingual.ts';
import {
  type CatalogueItem,
  catalogueItem,
  type CatalogueKind,
  type ItemOf,
  itemsOf,
  knownItems,
} from '#domain/catalogue/items.ts';
import { namesBrand, withBrand } from '#domain/site/brand.ts';
import { chunks } from '../../db/chunks.ts';
import type { Db, Tables } from '../../db/schema.ts';
import { readSettings } from '../../site-settings.ts';

type Row = Pick<Tables['catalogueItems'], 'kind' | 'id' | 'position' | 'data'>;

const files = import.meta.glob('../../../../content/catalogue/*.json', {
  eager: true,
  import: 'default',
});

let starters: CatalogueItem[][] | undefined;

function starterFiles(): CatalogueItem[][] {
  return (starters ??= Object.values(files).map((file) => v.parse(v.array(catalogueItem), file)));
}

export function starterItems(): CatalogueItem[] {
  return starterFiles().flat();
}

/**
 * What a stored starter item becomes in this release. One that an Admin has edited gains only the
 * fields that it cannot do without, since any other may be one that she emptied.
 */
function upgraded(stored: Tables['catalogueItems'], starter: Row): string {
  if (stored.editedAt === null) return starter.data;
  const held = JSON.parse(stored.data);
  if (v.is(catalogueItem, held)) return stored.data;
  return JSON.stringify({ ...JSON.parse(starter.data), ...held });
}

async function upgradeItem(db: Db, stored: Tables['catalogueItems'], starter: Row): Promise<void> {
  const data = upgraded(stored, starter);
  if (data === stored.data) return;
  // By its data as well, since an Admin may be saving it through another instance.
  await db
    .updateTable('catalogueItems')
    .set({ data })
    .where('kind', '=', stored.kind)
    .where('id', '=', stored.id)
    .where('data', '=', stored.data)
    .execute();
}

/** Adds new starter items and refreshes the others. A deleted one keeps its row, and so stays away. */
export async function seedCatalogue(db: Db): Promise<void> {
  const offered = starterFiles().flatMap((items) =>
    items.map((item, position): Row => {
      return { kind: item.kind, id: item.id, position, data: JSON.stringify(item) };
    }),
  );
  const rows = await db.selectFrom('catalogueItems').selectAll().execute();
  const stored = new Map(rows.map((row) => [`${row.kind}/${row.id}`, row]));
  const missing: Row[] = [];
  for (const starter of offered) {
    const row = stored.get(`${starter.kind}/${starter.id}`);
    if (row) await upgradeItem(db, row, starter);
    else missing.push(starter);
  }
  for (const some of chunks(missing)) {
    await db
      .insertInto('catalogueItems')
      .values(some)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/**
 * A starter's texts with the operator's brand name. The Arabic name is also the word for "path", so
 * it is replaced only where the English names the brand.
 */
function parseStarter(data: string, brand: Bilingual): unknown {
  if (!namesBrand(data, 'en')) return JSON.parse(data);
  return JSON.parse(data, (_, value: unknown) =>
    v.is(bilingual, value) && namesBrand(value.en, 'en')
      ? { ar: withBrand(value.ar, 'ar', brand), en: withBrand(value.en, 'en', brand) }
      : value,
  );
}

/** The last read's items by their stored text, since checking them all takes longer than the query. */
let parsed = new Map<string, CatalogueItem[]>();

/** The items in order, hidden ones included, and those deleted after `deletedSince` if it is given. */
export async function readEntries(
  db: Db,
  deletedSince = Number.MAX_SAFE_INTEGER,
): Promise<Entry[]> {
  const { brandName } = await readSettings(db);
  const rows = await db
    .selectFrom('catalogueItems')
    .selectAll()
    .where((is) => is('deletedAt', 'is', null).or('deletedAt', '>', deletedSince))
    .orderBy('kind')
    .orderBy('position')
    .orderBy('id')
    .execute();
  const known = parsed;
  parsed = new Map();
  return rows.flatMap(({ data, editedAt, hiddenAt, deletedAt }) => {
    const isStarter = editedAt === null;
    const key = isStarter ? `${brandName.ar}\n${brandName.en}\n${data}` : data;
    const items =
      known.get(key) ?? knownItems([isStarter ? parseStarter(data, brandName) : JSON.parse(data)]);
    parsed.set(key, items);
    return items.map((item) => ({ item, hidden: hiddenAt !== null, deleted: deletedAt !== null }));
  });
}

/** The shown items of a kind that has no category, for a call that anyone may make. */
export async function readKind<K extends CatalogueKind>(db: Db, kind: K): Promise<ItemOf<K>[]> {
  const { brandName } = await readSettings(db);
  const rows = await db
    .selectFrom('catalogueItems')
    .select(['data', 'editedAt'])
    .where((where) => where.and({ kind, hiddenAt: null, deletedAt: null }))
    .orderBy('position')
    .orderBy('id')
    .execute();
  const stored = rows.map(({ data, editedAt }) =>
    editedAt === null ? parseStarter(data, brandName) : JSON.parse(data),
  );
  return itemsOf(knownItems(stored), kind);
}

/** The catalogue as customers have it. */
export async function readCatalogue(db: Db): Promise<CatalogueItem[]> {
  return publishedItems(await readEntries(db));
}
