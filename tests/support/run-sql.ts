import { join } from 'node:path';
import Database from 'libsql';

/** Runs a statement on a server process's embedded database, for states that no route brings about. */
export function runSql(server, statement) {
  const database = new Database(join(server.env.MASAR_DATA_DIR, 'masar.db'));
  try {
    database.exec('pragma busy_timeout = 5000');
    return statement.startsWith('select')
      ? database.prepare(statement).all()
      : database.exec(statement);
  } finally {
    database.close();
  }
}
