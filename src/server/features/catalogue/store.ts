import * as v from 'valibot';
import { type CatalogueItem, catalogueItem, knownItems } from '#domain/catalogue/items.ts';
import { chunks } from '../../db/chunks.ts';
import type { Db } from '../../db/schema.ts';

const files = import.meta.glob('../../../../content/catalogue/*.json', {
  eager: true,
  import: 'default',
});

/** Adds the starter items that are missing. One that is there may be the operator's by now. */
export async function seedCatalogue(db: Db): Promise<void> {
  const rows = Object.values(files).flatMap((file) =>
    v.parse(v.array(catalogueItem), file).map((item, position) => {
      return { kind: item.kind, id: item.id, position, data: JSON.stringify(item) };
    }),
  );
  for (const some of chunks(rows)) {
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
