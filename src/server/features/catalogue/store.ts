import * as v from 'valibot';
import { type CatalogueItem, catalogueItem, knownItems } from '#domain/catalogue/items.ts';
import { chunks } from '../../db/chunks.ts';
import type { Db, Tables } from '../../db/schema.ts';

type Row = Tables['catalogueItems'];

const files = import.meta.glob('../../../../content/catalogue/*.json', {
  eager: true,
  import: 'default',
});

/** Gives a stored item the fields that its release did not have. What it has, even null, stays. */
async function addNewFields(db: Db, stored: Row, starter: Row): Promise<void> {
  if (stored.data === starter.data) return;
  const [held, offered] = [JSON.parse(stored.data), JSON.parse(starter.data)];
  if (Object.keys(offered).every((field) => field in held)) return;
  await db
    .updateTable('catalogueItems')
    .set({ data: JSON.stringify({ ...offered, ...held }) })
    .where('kind', '=', stored.kind)
    .where('id', '=', stored.id)
    .where('data', '=', stored.data)
    .execute();
}

/** Adds the starter items that are missing. One that is there may be the operator's by now. */
export async function seedCatalogue(db: Db): Promise<void> {
  const starters = Object.values(files).flatMap((file) =>
    v.parse(v.array(catalogueItem), file).map((item, position): Row => {
      return { kind: item.kind, id: item.id, position, data: JSON.stringify(item) };
    }),
  );
  const rows = await db.selectFrom('catalogueItems').selectAll().execute();
  const stored = new Map(rows.map((row) => [`${row.kind}/${row.id}`, row]));
  const missing: Row[] = [];
  for (const starter of starters) {
    const row = stored.get(`${starter.kind}/${starter.id}`);
    if (row) await addNewFields(db, row, starter);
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

export async function readCatalogue(db: Db): Promise<CatalogueItem[]> {
  const rows = await db
    .selectFrom('catalogueItems')
    .select('data')
    .orderBy('kind')
    .orderBy('position')
    .orderBy('id')
    .execute();
  return knownItems(rows.map((row): unknown => JSON.parse(row.data)));
}
