import { renameSync, rmSync } from "node:fs";
import { refuse } from "@silvercord/core/text";
import { type Migration, Migrator, sql } from "kysely";
import type { Connection } from "./database.ts";

const MIGRATIONS_TABLE = "silvercord_migrations";

const LIST_TABLES = {
  sqlite: sql<{
    name: string;
  }>`select name from sqlite_master where type = 'table' and name not like 'sqlite_%'`,
  postgres: sql<{
    name: string;
  }>`select tablename as name from pg_tables where schemaname = current_schema()`,
};

/** Brings a database up to date. One that is not ours, or is newer than this program, is refused untouched. */
export async function migrate(
  { db, dialect }: Connection,
  location: string,
  migrations: Record<string, Migration>,
): Promise<void> {
  const applied = await appliedMigrations({ db, dialect });
  if (applied.some((name) => !(name in migrations))) {
    refuse("This database was written by a newer Silvercord. Upgrade Silvercord to open it.", "storage");
  }
  // The driver would drop to NORMAL in WAL mode, and a power cut could then lose an acknowledged command.
  if (dialect === "sqlite") await sql`pragma synchronous = full`.execute(db);
  if (Object.keys(migrations).every((name) => applied.includes(name))) return;

  if (dialect === "sqlite") {
    const backup = `${location}.${applied.at(-1)}.${Date.now()}.backup`;
    await (applied.length > 0 ? copyTo(db, backup) : sql`pragma journal_mode = wal`.execute(db));
  }
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
    migrationTableName: MIGRATIONS_TABLE,
    migrationLockTableName: `${MIGRATIONS_TABLE}_lock`,
  });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

async function appliedMigrations({ db, dialect }: Connection): Promise<string[]> {
  const tables = (await LIST_TABLES[dialect].execute(db)).rows.map(({ name }) => name);
  if (tables.length === 0) return [];
  if (!tables.includes(MIGRATIONS_TABLE)) {
    refuse(
      "That is not a Silvercord database: it holds another program's tables. Name another with --db.",
      "storage",
    );
  }
  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.table(MIGRATIONS_TABLE)} order by name`.execute(db);
  return rows.map(({ name }) => name);
}

/** Under another name until it is whole, so that a crash or a full disk leaves nothing that passes for a backup. */
async function copyTo(db: Connection["db"], backup: string): Promise<void> {
  const partial = `${backup}.${process.pid}.partial`;
  try {
    await sql`vacuum into ${partial}`.execute(db);
    renameSync(partial, backup);
  } finally {
    rmSync(partial, { force: true });
  }
}
