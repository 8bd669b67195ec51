/** In the order that foreign keys need. */
const tables = [
  'users',
  'signIns',
  'documents',
  'documentIds',
  'documentBodies',
  'documentPatches',
  'ownerTotals',
  'versionTokens',
  'changeKeys',
  'shares',
  'shareRounds',
  'copies',
  'copyContents',
  'rateLimits',
];

/** What a backup holds of accounts and documents, from either database. */
export async function copyDatabase(db) {
  const copy = {};
  for (const table of tables) copy[table] = await db.selectFrom(table).selectAll().execute();
  return copy;
}

/** With no copy, it empties the database. */
export function restoreDatabase(db, copy = {}) {
  return db.transaction().execute(async (tx) => {
    for (const table of tables.toReversed()) await tx.deleteFrom(table).execute();
    for (const table of tables) {
      if (copy[table]?.length) await tx.insertInto(table).values(copy[table]).execute();
    }
  });
}
