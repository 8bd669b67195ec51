import { createHash, randomUUID } from 'node:crypto';
import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

type Column = ColumnDefinitionBuilder;
const key = (column: Column): Column => column.primaryKey().notNull();
const required = (column: Column): Column => column.notNull();
const belongsTo = (parent: string) => (column: Column) =>
  column.notNull().references(parent).onDelete('cascade');

type Db = Kysely<{
  users: { id: string };
  documents: { id: string; version: string; body: string | null };
  documentVersions: { documentId: string; version: string };
  copies: { documentId: string };
  copyContents: { documentId: string };
  mails: { id: string; message: string; secretId: string | null };
  linkTokens: { hash: string; secretId: string | null };
  verifications: { tokenHash: string; secretId: string | null };
}>;

/** A waiting mail gives up its token and code, and gets new ones when it is sent. */
async function blankWaitingMail(db: Db): Promise<void> {
  for (const table of ['mails', 'linkTokens', 'verifications']) {
    await db.schema.alterTable(table).addColumn('secretId', 'text').execute();
    await db.schema.createIndex(`${table}BySecret`).on(table).column('secretId').execute();
  }
  const waiting = db.selectFrom('mails').selectAll().where('message', 'like', '%"link":%');
  for (const { id, message } of await waiting.execute()) {
    const { link, text }: { link: string; text: string } = JSON.parse(message);
    const token = /[?](?:token|user)=([\w-]+)/.exec(link)?.[1];
    if (!token) continue;
    const code = /: (\d{6})$/m.exec(text)?.[1];
    const secretId = randomUUID();
    const hash = createHash('sha256').update(token).digest('base64url');
    const dead = randomUUID();
    await db
      .updateTable('linkTokens')
      .set({ secretId, hash: dead })
      .where('hash', '=', hash)
      .execute();
    await db
      .updateTable('verifications')
      .set({ secretId, tokenHash: dead })
      .where('tokenHash', '=', hash)
      .execute();
    const blanked = message
      .replaceAll(token, `${secretId}-token`)
      .replace(/(?<=: |>)\d{6}(?=\\n|<)/g, (found) =>
        found === code ? `${secretId}-code` : found,
      );
    await db
      .updateTable('mails')
      .set({ secretId, message: blanked })
      .where('id', '=', id)
      .execute();
  }
}

/** One person may now have several copies of a plan. SQLite drops a constraint only with its table. */
async function allowSeveralCopies(db: Db): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('newCopies')
    .addColumn('id', 'text', key)
    .addColumn('documentId', 'text', belongsTo('documents.id'))
    .addColumn('userId', 'text', belongsTo('users.id'))
    .addColumn('version', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('approval', 'text', required)
    .addColumn('seen', 'integer', required)
    .addColumn('acceptedAs', 'text')
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await sql`insert into new_copies select * from copies`.execute(db);
  await schema.dropTable('copies').execute();
  await schema.alterTable('newCopies').renameTo('copies').execute();
  await schema.createIndex('copiesByUser').on('copies').column('userId').execute();
  await schema.createIndex('copiesByDocument').on('copies').column('documentId').execute();
}

async function dropCopiesOfPurged(db: Db): Promise<void> {
  const purged = db.selectFrom('documents').select('id').where('body', 'is', null);
  await db.deleteFrom('copies').where('documentId', 'in', purged).execute();
  await db.deleteFrom('copyContents').where('documentId', 'in', purged).execute();
}

interface Author {
  userId: string;
}

interface Body {
  conflicts: { author: Author | null; winner: Author }[];
  writers?: { authors: Author[] };
}

/** Accounts that were deleted earlier left their names in other people's documents. */
async function unnameDeletedAuthors(db: Db): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const page: { id: string; version: string; body: string | null }[] = await db
      .selectFrom('documents')
      .select(['id', 'version', 'body'])
      .where('id', '>', after)
      .where('body', 'like', '%"deviceName"%')
      .orderBy('id')
      .limit(50)
      .execute();
    after = page.at(-1)?.id;
    const docs = page.map(({ id, version, body: text }) => {
      const body: Body = JSON.parse(text ?? '');
      const inConflicts = body.conflicts.flatMap(({ author, winner }) => [
        author ?? winner,
        winner,
      ]);
      return { id, version, body, authors: [...inConflicts, ...(body.writers?.authors ?? [])] };
    });
    const named = new Set(docs.flatMap(({ authors }) => authors.map(({ userId }) => userId)));
    if (!named.size) continue;
    const users = await db
      .selectFrom('users')
      .select('id')
      .where('id', 'in', [...named])
      .execute();
    for (const { id, version: before, body, authors } of docs) {
      const gone = authors.filter(({ userId }) => !users.some((user) => user.id === userId));
      if (!gone.length) continue;
      for (const one of gone)
        Object.assign(one, { userId: '', deviceId: '', name: '', deviceName: '' });
      // Not random, so that restoring an older backup gives the version that devices hold by then.
      const version = `${before}-unnamed`;
      const row = { version, body: JSON.stringify(body) };
      await db.updateTable('documents').set(row).where('id', '=', id).execute();
      await db.insertInto('documentVersions').values({ documentId: id, version }).execute();
    }
  }
}

export async function up(db: Db): Promise<void> {
  await db.schema.createTable('erasedAccounts').addColumn('idHash', 'text', key).execute();
  await blankWaitingMail(db);
  await allowSeveralCopies(db);
  await dropCopiesOfPurged(db);
  await unnameDeletedAuthors(db);
}
