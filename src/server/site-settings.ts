import { type I18n, setupI18n } from '@lingui/core';
import type { Locale } from '#domain/locale.ts';
import { brandedMessages } from '#domain/site/brand.ts';
import { defaultSettings, type OperatorSettings } from '#domain/site/settings.ts';
import { gatheredBy } from './db/gathered.ts';
import type { Db } from './db/schema.ts';
import type { Services } from './services.ts';
import { translators } from './translate.ts';

/** The row that changes whenever an Admin changes the catalogue or the settings. */
const EDITION = 'edition';

export async function readSettings(db: Db): Promise<OperatorSettings> {
  const rows = await db.selectFrom('settings').selectAll().where('name', '!=', EDITION).execute();
  const stored = rows.map(({ name, value }) => [name, JSON.parse(value)]);
  return { ...defaultSettings, ...Object.fromEntries(stored) };
}

export async function writeSettings(db: Db, settings: object): Promise<void> {
  for (const [name, setting] of Object.entries(settings)) {
    const value = JSON.stringify(setting);
    await db
      .insertInto('settings')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }
}

const readSetting = gatheredBy('name', (db, names) =>
  db.selectFrom('settings').selectAll().where('name', 'in', names).execute(),
);

/** Each sync reply carries it, so that an open device knows when to ask for both again. */
export async function readEdition(db: Db): Promise<string | undefined> {
  const [row] = await readSetting(db, EDITION);
  return row && JSON.parse(row.value);
}

/** Runs `work` in a transaction that makes a new edition. That row's lock lets one run at a time. */
export function publish<C extends Services, T>(call: C, work: (call: C) => Promise<T>): Promise<T> {
  return call.db.transaction().execute(async (db) => {
    await writeSettings(db, { [EDITION]: call.newId() });
    return work({ ...call, db });
  });
}

/** For a text that names the product: it speaks under the operator's name. */
export async function brandedTranslator(db: Db, locale: Locale): Promise<I18n> {
  const { brandName } = await readSettings(db);
  const messages = brandedMessages(translators[locale].messages, locale, brandName);
  return setupI18n({ locale, messages: { [locale]: messages } });
}
