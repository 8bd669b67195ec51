import type { CatalogueItem } from '#domain/catalogue/items.ts';
import { worded } from '#domain/catalogue/wording.ts';
import type { Caller } from '../../auth/caller.ts';
import type { Db } from '../../db/schema.ts';
import { readPreferences } from '../../documents/preferences.ts';
import { readCatalogue } from './store.ts';

/** The catalogue with its affirmations in the form that the caller has chosen. */
export async function readWordedCatalogue(db: Db, { user }: Caller): Promise<CatalogueItem[]> {
  return worded(await readCatalogue(db), (await readPreferences(db, user.id)).wording);
}
