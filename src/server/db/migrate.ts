import { type Migration, Migrator } from 'kysely';
import { reasonOf, StartupError } from '../startup-error.ts';
import type { Db } from './schema.ts';

// A released migration never changes. Its file name is its name in the database.
const files = import.meta.glob<Migration>('./migrations/*.ts', { eager: true });
const migrations = Object.fromEntries(
  Object.entries(files).map(([path, file]) => [path.replace(/^.*\/|\.ts$/g, ''), file]),
);

export async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  if (/previously executed migration .* is missing/.test(reasonOf(error))) {
    throw new StartupError('The database comes from a newer release of Masar. Upgrade Masar.');
  }
  throw error;
}
