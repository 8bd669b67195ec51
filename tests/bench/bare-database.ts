import { join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';

let position = Date.now();

/** The rows that renames in one document write, as statements and their values. Less any rewrite of its body. */
function writesOf({ id, owner_id: userId }, count) {
  const version = `token~${(position += 1)}`;
  const keys = Array.from({ length: count }, () => [
    userId,
    crypto.randomUUID(),
    version.slice(0, 16),
    '{"status":200}',
    position,
  ]);
  const operation = {
    op: 'replace',
    path: '/data/aspects/0/goals/0/actions/0/name',
    value: 'Renamed 1000',
  };
  const patch = JSON.stringify(Array(count).fill(operation));
  return [
    ['update owner_totals set position = ? where owner_id = ?', [position, userId]],
    ['update version_tokens set last = ? where owner_id = ?', [position, userId]],
    [
      'update documents set version = ?, position = ?, updated_at = ? where id = ?',
      [version, position, position, id],
    ],
    ['insert into document_patches values (?, ?, ?, ?, ?)', [id, position, version, patch, patch]],
    [`insert into change_keys values ${keys.map(() => '(?, ?, ?, ?, ?)').join()}`, keys.flat()],
  ];
}

function embedded(folder) {
  const database = new Database(join(folder, 'masar.db'));
  database.exec('pragma synchronous = full; pragma foreign_keys = on');
  const prepared = {};
  const run = (sql, values = []) => (prepared[sql] ??= database.prepare(sql)).run(values);
  return {
    async write(document, count) {
      run('begin immediate');
      for (const statement of writesOf(document, count)) run(...statement);
      run('commit');
    },
    close: () => database.close(),
  };
}

function postgres(connectionString) {
  const pool = new pg.Pool({ connectionString });
  const numbered = (sql, n = 0) => sql.replaceAll('?', () => `$${(n += 1)}`);
  return {
    async write(document, count) {
      const client = await pool.connect();
      await client.query('begin');
      for (const [sql, values] of writesOf(document, count))
        await client.query(numbered(sql), values);
      await client.query('commit');
      client.release();
    },
    close: () => pool.end(),
  };
}

/** A server's database through its driver alone, with the same durability and no reads or rules. */
export function bareDatabase(env) {
  return env.DATABASE_URL ? postgres(env.DATABASE_URL) : embedded(env.MASAR_DATA_DIR);
}
