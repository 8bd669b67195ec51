import { type AnyKind, builtInId, type ViewContext } from '#domain/documents/kind.ts';
import { kinds } from '#domain/documents/registry.ts';
import type { Locale } from '#domain/locale.ts';
import type { Caller } from '../auth/caller.ts';
import type { Db } from '../db/schema.ts';
import { readCatalogue } from '../features/catalogue/store.ts';
import { readDocuments } from './store.ts';

/** What a kind's `view` may draw on, for this caller. */
export async function viewContextOf(
  {
    db,
    caller,
    locale,
  }: {
    db: Db;
    caller: Caller;
    locale: Locale;
  },
  { viewsCatalogue }: Pick<AnyKind, 'viewsCatalogue'>,
): Promise<ViewContext> {
  const ids = kinds.flatMap((kind) => (kind.singleton ? builtInId(kind, caller.user.id) : []));
  const singletons = await readDocuments(db, ids);
  const catalogue = viewsCatalogue ? await readCatalogue(db) : [];
  return { locale, catalogue, singletons, readerId: caller.user.id };
}
