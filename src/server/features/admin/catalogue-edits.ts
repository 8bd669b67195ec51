import { isDeepStrictEqual } from 'node:util';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Updateable } from 'kysely';
import * as v from 'valibot';
import { type Entry, isSame, type ItemKey } from '#domain/admin/entry.ts';
import { readItem } from '#domain/admin/read-item.ts';
import { catalogueKind } from '#domain/admin/shape.ts';
import { idTaken, notFound, AppError } from '#domain/app-error.ts';
import { utcDate } from '#domain/calendar-date.ts';
import { type CatalogueItem, catalogueItem, itemsOf } from '#domain/catalogue/items.ts';
import { mediaPlaces } from '#domain/catalogue/media.ts';
import { validate } from '#domain/validation.ts';
import type { Db, Tables } from '../../db/schema.ts';
import type { AdminCall } from '../../http/admin-log.ts';
import { publish } from '../../site-settings.ts';
import { readAssets } from '../catalogue/assets/store.ts';
import { readEntries, starterItems } from '../catalogue/store.ts';

export const itemKey = v.object({ kind: catalogueKind, id: v.string() });

/** A change to the catalogue under way, with the catalogue as it stands. */
export type Edit = AdminCall & { i18n: I18n; entries: Entry[] };

export function edit<T>(call: Omit<Edit, 'entries'>, work: (step: Edit) => Promise<T>): Promise<T> {
  return publish(call, async (step) => work({ ...step, entries: await readEntries(step.db) }));
}

export function liveEntry(entries: Entry[], key: ItemKey): Entry {
  const found = entries.find(({ item }) => isSame(item, key));
  if (!found) throw notFound();
  return found;
}

export async function updateRow(
  db: Db,
  { kind, id }: ItemKey,
  columns: Updateable<Tables['catalogueItems']>,
): Promise<void> {
  await db
    .updateTable('catalogueItems')
    .set(columns)
    .where((where) => where.and({ kind, id }))
    .execute();
}

/** Playlists name a wave's recording by its id alone. */
function checkRecordingIds(item: CatalogueItem, others: CatalogueItem[]): void {
  if (item.kind !== 'wave') return;
  const taken = new Set(
    itemsOf(others, 'wave').flatMap((wave) => wave.mediaFiles.map(({ id }) => id)),
  );
  for (const { id } of item.mediaFiles) {
    if (taken.has(id)) throw idTaken(id);
    taken.add(id);
  }
}

/** The item that `typed` describes, or a 400 that names each bad field. */
export async function checkedItem(step: Edit, key: ItemKey, typed: object): Promise<CatalogueItem> {
  const { db, entries, i18n } = step;
  const assets = await readAssets(db);
  const items = entries.map(({ item }) => item);
  const known = new Set(mediaPlaces([...starterItems(), ...items]).values());
  const { fields, faults } = readItem(key.kind, typed, {
    hasItem: (kind, id) => entries.some((each) => isSame(each.item, { kind, id })),
    hasFile: (use, url) => (assets.has(url) ? assets.get(url)?.use === use : known.has(url)),
  });
  const lines = [...faults].slice(0, 10).map(([field, text]) => {
    const fault = i18n._(text);
    return msg`${field}: ${fault}`;
  });
  if (lines.length) throw new AppError(400, 'invalid', lines);
  const item = validate(catalogueItem, { ...key, ...fields });
  checkRecordingIds(
    item,
    items.filter((other) => !isSame(other, key)),
  );
  return item;
}

/** Terms whose words have changed are dated today, unless the same edit gives them a date. */
export function withTermsDated(
  before: CatalogueItem,
  after: CatalogueItem,
  now: number,
): CatalogueItem {
  if (before.kind !== 'terms' || after.kind !== 'terms') return after;
  if (before.updatedAt !== after.updatedAt || isDeepStrictEqual(before, after)) return after;
  return { ...after, updatedAt: new Date(utcDate(now)).toISOString() };
}

/** Nobody can order without agreeing to the terms. */
export function keepTerms(entries: Entry[], key: ItemKey): void {
  const isOther = ({ item, hidden }: Entry): boolean =>
    item.kind === 'terms' && item.id !== key.id && !hidden;
  if (key.kind === 'terms' && !entries.some(isOther)) {
    const text = msg`Customers must have terms to agree to. Edit these, or add others first.`;
    throw new AppError(409, 'lastTerms', text);
  }
}
