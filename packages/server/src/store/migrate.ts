import { renameSync, rmSync, writeFileSync } from "node:fs";
import { refuse } from "@silvercord/core/text";
import { type Migration, Migrator, sql } from "kysely";
import type { Connection } from "./database.ts";
import { OWNER_ONLY } from "./sqlite.ts";

const MIGRATIONS_TABLE = "silvercord_migrations";
const KEPT_WAL_BYTES = 8_000_000;

const LIST_TABLES = {
  sqlite: sql<{
    name: string;
  }>`select name from sqlite_master where type = 'table' and name not like 'sqlite_%'`,
  postgres: sql<{
    name: string;
  }>`select tablename as name from pg_tables where schemaname = current_schema()`,
};

const CURRENT_SCHEMA = sql<{ name: string | null }>`select current_schema() as name`;

/** Brings a database up to date. One that is not ours, or is newer than this program, is refused untouched. */
export async function migrate(
  { db, dialect }: Connection,
  location: string,
  migrations: Record<string, Migration>,
): Promise<void> {
  const applied = await appliedMigrations(db, dialect);
  if (applied.some((name) => !(name in migrations))) {
    refuse("This database was written by a newer Silvercord. Upgrade Silvercord to open it.", "storage");
  }
  if (dialect === "sqlite") await makeDurable(db);
  if (Object.keys(migrations).every((name) => applied.includes(name))) return;

  if (dialect === "sqlite" && applied.length > 0)
    await copyTo(db, `${location}.${applied.at(-1)}.${Date.now()}.backup`);
  // Without a schema, Kysely takes another schema's tables for ours.
  const schema = dialect === "postgres" && (await CURRENT_SCHEMA.execute(db)).rows[0]?.name;
  if (schema === null) {
    refuse(
      "No schema on the search path exists that the database user may use. Create one, or grant its use.",
      "storage",
    );
  }
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
    migrationTableName: MIGRATIONS_TABLE,
    migrationLockTableName: `${MIGRATIONS_TABLE}_lock`,
    ...(schema && { migrationTableSchema: schema }),
  });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

async function makeDurable(db: Connection["db"]): Promise<void> {
  // A backup is not in WAL mode until it is used. One that is read-only can be read without it.
  await sql`pragma journal_mode = wal`.execute(db).catch(() => {});
  // The driver would drop to NORMAL in WAL mode, and a power cut could then lose an acknowledged command.
  await sql`pragma synchronous = full`.execute(db);
  // On macOS, an ordinary fsync leaves the data in the drive's cache.
  await sql`pragma fullfsync = on`.execute(db);
  // Otherwise the write-ahead log stays as large as the longest command, for as long as a server runs.
  await sql`pragma journal_size_limit = ${sql.lit(KEPT_WAL_BYTES)}`.execute(db);
}

async function appliedMigrations(db: Connection["db"], dialect: Connection["dialect"]): Promise<string[]> {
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
    writeFileSync(partial, "", { mode: OWNER_ONLY });
    await sql`vacuum into ${partial}`.execute(db);
    renameSync(partial, backup);
  } finally {
    rmSync(partial, { force: true });
  }
}
