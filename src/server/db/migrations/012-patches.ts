import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

type Column = ColumnDefinitionBuilder;
const required = (column: Column): Column => column.notNull();
const counted = (column: Column): Column => column.notNull().defaultTo(0);
const belongsTo = (parent: string) => (column: Column) =>
  column.notNull().references(parent).onDelete('cascade');

type Db = Kysely<{
  documents: { id: string; body: string | null; bodyBytes: number };
  documentBodies: { documentId: string; position: number; content: string };
}>;

async function addTables({ schema }: Db): Promise<void> {
  await schema
    .createTable('documentBodies')
    .addColumn('documentId', 'text', (column) => belongsTo('documents.id')(column).primaryKey())
    .addColumn('position', 'bigint', required)
    .addColumn('content', 'text', required)
    .execute();
  await schema
    .createTable('documentPatches')
    .addColumn('documentId', 'text', belongsTo('documents.id'))
    .addColumn('position', 'bigint', required)
    .addColumn('base', 'text', required)
    .addColumn('redo', 'text', required)
    .addColumn('undo', 'text', required)
    .addPrimaryKeyConstraint('documentPatchesKey', ['documentId', 'position'])
    .execute();
  await schema
    .createTable('ownerTotals')
    .addColumn('ownerId', 'text', (column) => belongsTo('users.id')(column).primaryKey())
    .addColumn('position', 'bigint', required)
    .addColumn('bytes', 'bigint', required)
    .execute();
  await schema
    .createTable('versionTokens')
    .addColumn('ownerId', 'text', belongsTo('users.id'))
    .addColumn('token', 'text', required)
    .addColumn('last', 'bigint', required)
    .addPrimaryKeyConstraint('versionTokensKey', ['ownerId', 'token'])
    .execute();
  for (const column of ['position', 'bodyBytes', 'patchBytes']) {
    await schema.alterTable('documents').addColumn(column, 'bigint', counted).execute();
  }
}

/** Groups a body's record of writers by the first two characters of its keys. */
function withWritersGrouped(text: string): string {
  const body: { writers?: { fields: Record<string, unknown> } } = JSON.parse(text);
  if (!body.writers) return text;
  const fields: Record<string, Record<string, unknown>> = {};
  for (const [key, author] of Object.entries(body.writers.fields)) {
    (fields[key.slice(0, 2)] ??= {})[key] = author;
  }
  return JSON.stringify({ ...body, writers: { ...body.writers, fields } });
}

/** Out of the heads' table, since SQLite rewrites a whole row to change any of it. */
async function moveBodies(db: Db): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const page: { id: string; body: string | null }[] = await db
      .selectFrom('documents')
      .select(['id', 'body'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(10)
      .execute();
    after = page.at(-1)?.id;
    for (const { id, body } of page) {
      if (body === null) continue;
      const content = withWritersGrouped(body);
      const moved = { body: null, bodyBytes: Buffer.byteLength(content) };
      await db.updateTable('documents').set(moved).where('id', '=', id).execute();
      await db
        .insertInto('documentBodies')
        .values({ documentId: id, position: 0, content })
        .execute();
    }
  }
  await db.schema.alterTable('documents').dropColumn('body').execute();
}

export async function up(db: Db): Promise<void> {
  await addTables(db);
  await moveBodies(db);
  await db.schema
    .createIndex('documentsByPosition')
    .on('documents')
    .columns(['ownerId', 'position'])
    .execute();
  await sql`insert into owner_totals
    select owner_id, 0, sum(body_bytes) from documents group by owner_id`.execute(db);
  await sql`insert into version_tokens
    select distinct owner_id, document_versions.version, 0
    from document_versions join documents on documents.id = document_id`.execute(db);
  await db.schema.dropTable('documentVersions').execute();
  await db.schema.alterTable('changeKeys').renameColumn('createdAt', 'expiresAt').execute();
  // 180 days.
  await sql`update change_keys set expires_at = expires_at + 15552000000`.execute(db);
}
