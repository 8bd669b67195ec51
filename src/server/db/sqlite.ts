import {
  type BinaryOperationNode,
  CompiledQuery,
  type DatabaseConnection,
  type DialectAdapter,
  type Driver,
  type QueryCompiler,
  type SelectModifierNode,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
} from 'kysely';
import Database from 'libsql';
import { textsSoughtBy } from './text-lists.ts';

class ImmediateDriver extends SqliteDriver {
  /** Takes the write lock at once: a read that later upgrades would fail instead of waiting. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** After a full disk SQLite has rolled back by itself, and saying so would hide that error. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch((error: unknown) => {
      if (!String(error).includes('no transaction is active')) throw error;
    });
  }
}

class Compiler extends SqliteQueryCompiler {
  /** Row locks are for PostgreSQL. Here a transaction already holds the whole database. */
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (!/^(For|SkipLocked)/.test(node.modifier ?? '')) super.visitSelectModifier(node);
  }

  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const texts = textsSoughtBy(node);
    if (!texts) return super.visitBinaryOperation(node);
    this.visitNode(node.leftOperand);
    this.append(' in (select value from json_each(');
    this.appendValue(JSON.stringify(texts));
    this.append('))');
  }

  /** libsql aborts the process when a boolean is bound. */
  protected override addParameter(value: unknown): void {
    super.addParameter(typeof value === 'boolean' ? Number(value) : value);
  }
}

class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

const CACHED_STATEMENTS = 600;

function open(file: string): SqliteDatabase {
  const database = new Database(file);
  database.exec(
    'pragma busy_timeout = 10000; pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on',
  );
  // A statement's native memory is unseen by the garbage collector, so each is made once.
  const statements = new Map<string, ReturnType<SqliteDatabase['prepare']>>();
  return {
    close: () => database.close(),
    prepare(sql) {
      let statement = statements.get(sql);
      if (!statement) {
        const native = database.prepare(sql);
        statement = {
          reader: native.columns().length > 0,
          all: (parameters) => native.all(parameters),
          run: (parameters) => native.run(parameters),
          iterate: (parameters) => native.iterate(parameters),
        };
        if (statements.size >= CACHED_STATEMENTS) statements.clear();
        statements.set(sql, statement);
      }
      return statement;
    },
  };
}

export class EmbeddedDialect extends SqliteDialect {
  private readonly database: () => Promise<SqliteDatabase>;

  constructor(file: string) {
    const database = async (): Promise<SqliteDatabase> => open(file);
    super({ database });
    this.database = database;
  }

  override createDriver(): Driver {
    return new ImmediateDriver({ database: this.database });
  }

  override createQueryCompiler(): QueryCompiler {
    return new Compiler();
  }

  override createAdapter(): DialectAdapter {
    return new Adapter();
  }
}
