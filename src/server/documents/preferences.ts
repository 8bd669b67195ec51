import { type Preferences, preferences } from '#domain/accounts/preferences/kind.ts';
import type { Db } from '../db/schema.ts';
import { listDocuments } from './store.ts';

/** What a user has chosen so far. */
export async function readPreferences(db: Db, userId: string): Promise<Partial<Preferences>> {
  const [own] = await listDocuments(db, userId, preferences.name);
  return own && preferences.holds(own) ? own.data : {};
}
