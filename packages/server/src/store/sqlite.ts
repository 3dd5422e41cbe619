import { appendFileSync, chmodSync, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import BetterSqlite from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from "kysely";
import { LOCK_WAIT_MS } from "./database.ts";

export const IN_MEMORY = ":memory:";
/** The database holds the dice keys. */
export const OWNER_ONLY = 0o600;
const OWNER_CAN_WRITE = 0o200;
const MOST_CACHED_STATEMENTS = 200;

export function sqliteDialect(file: string): Dialect {
  const config = { database: async () => open(file) };
  const stock = new SqliteDialect(config);
  return {
    createDriver: () => new ImmediateDriver(config),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => stock.createQueryCompiler(),
    createIntrospector: (db) => stock.createIntrospector(db),
  };
}

/** A deferred transaction that later wants to write fails at once when another writer is ahead, whatever the timeout. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

/** SQLite can change its schema inside a transaction, so a migration lands whole and two programs take turns. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function open(file: string): SqliteDatabase {
  mkdirSync(dirname(file), { recursive: true });
  if (file !== IN_MEMORY && !existsSync(file)) appendFileSync(file, "", { mode: OWNER_ONLY });
  unlockCompanions(file);
  const database = new BetterSqlite(file, { timeout: LOCK_WAIT_MS });
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => database.close(),
    get inTransaction(): boolean {
      return database.inTransaction;
    },
    prepare(sql) {
      // A pragma takes effect when it is prepared, so it cannot be reused.
      if (sql.startsWith("pragma")) return database.prepare(sql);
      // A statement keeps the names of its columns, which a migration may change.
      if (statements.size >= MOST_CACHED_STATEMENTS || /^(alter|drop) /.test(sql)) statements.clear();
      const statement = statements.get(sql) ?? withQuickRows(database.prepare(sql));
      statements.set(sql, statement);
      return statement;
    },
  };
}

/** The driver makes an object of a row at nearly three times the cost of making an array of it and naming the cells here. */
function withQuickRows(statement: BetterSqlite.Statement<unknown[], unknown[]>): SqliteStatement {
  if (!statement.reader) return statement;
  const names = statement.columns().map(({ name }) => name);
  const named = (cells: readonly unknown[]): unknown => {
    const row: Record<string, unknown> = {};
    names.forEach((name, index) => {
      row[name] = cells[index];
    });
    return row;
  };
  return {
    reader: true,
    all: (parameters) => statement.raw(true).all(parameters).map(named),
    iterate: (parameters) => statement.raw(false).iterate(parameters),
    run: (parameters) => statement.run(parameters),
  };
}

/** Reading a read-only database leaves read-only files beside it, which would keep it so after it is made writable. */
function unlockCompanions(file: string): void {
  const modeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mode;
  const mode = modeOf(file) ?? 0;
  for (const companion of [`${file}-wal`, `${file}-shm`]) {
    if (mode & ~(modeOf(companion) ?? mode) & OWNER_CAN_WRITE) chmodSync(companion, mode);
  }
}
