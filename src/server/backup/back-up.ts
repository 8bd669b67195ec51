import { version } from '../../../package.json';
import type { FileStore } from '../adapters/file-store.ts';
import { createFiles } from '../adapters/files.ts';
import type { Config } from '../config.ts';
import { withInstalledDatabase } from '../db/installed.ts';
import { StartupError } from '../startup-error.ts';
import { type Entry, textEntry, writeArchive } from './archive.ts';
import { BACKUP_FORMAT, MANIFEST, type Manifest, type Row, TOTALS, type Totals } from './format.ts';
import { tablesAfter } from './layout.ts';
import { withSnapshot } from './snapshot.ts';

const PAGE_CHARACTERS = 2_000_000;

type Add = (entry: Entry) => Promise<void>;

async function addTable(add: Add, table: string, rows: AsyncIterable<Row>): Promise<number> {
  let lines: string[] = [];
  let [characters, count] = [0, 0];
  async function addPage(): Promise<void> {
    await add(textEntry(`tables/${table}/${count - lines.length}.json`, `[${lines.join(',\n')}]`));
    [lines, characters] = [[], 0];
  }
  for await (const row of rows) {
    const line = JSON.stringify(row);
    lines.push(line);
    characters += line.length;
    count += 1;
    if (characters > PAGE_CHARACTERS) await addPage();
  }
  if (lines.length) await addPage();
  return count;
}

async function addFiles(add: Add, files: FileStore): Promise<number> {
  let count = 0;
  for await (const name of files.list()) {
    const size = await files.sizeOf(name);
    // Purged since it was listed.
    if (size === undefined) continue;
    await add({ name: `files/${name}`, size, content: files.read(name) });
    count += 1;
  }
  return count;
}

/** A file is saved before the row that names it, so files are listed after the rows are read. */
export async function backUp(config: Config, file: string): Promise<Totals> {
  const totals = await withInstalledDatabase(config, async (db, migrations) => {
    const createdAt = new Date().toISOString();
    const manifest: Manifest = { format: BACKUP_FORMAT, release: version, createdAt, migrations };
    const tables = await tablesAfter(migrations);
    const counted: Totals = { rows: {}, files: 0 };
    await writeArchive(file, async (add) => {
      await add(textEntry(MANIFEST, JSON.stringify(manifest)));
      await withSnapshot(db, Boolean(config.DATABASE_URL), async (read) => {
        for (const table of tables) counted.rows[table] = await addTable(add, table, read(table));
      });
      counted.files = await addFiles(add, await createFiles(config));
      await add(textEntry(TOTALS, JSON.stringify(counted)));
    });
    return counted;
  });
  if (totals) return totals;
  const where = config.DATABASE_URL ? 'at DATABASE_URL' : `in ${config.MASAR_DATA_DIR}`;
  throw new StartupError(`There is no Masar database ${where}. Use the server's own settings.`);
}
