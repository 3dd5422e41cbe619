import { existsSync } from "node:fs";
import type { Refusal } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Kysely } from "kysely";
import { migrationsFor } from "../../../../migrations/index.ts";
import { type Connection, Database } from "./database.ts";
import { migrate } from "./migrate.ts";
import { sqliteDialect } from "./sqlite.ts";
import { storageRefusal } from "./storage-refusal.ts";
import type { Tables } from "./tables.ts";

/** Opens a SQLite file or a PostgreSQL URL, brings it up to date, and closes it with the layer. */
export function databaseAt(location: string): Layer.Layer<Database, Refusal> {
  const connected = Effect.acquireRelease(
    Effect.tryPromise({ try: () => connect(location), catch: storageRefusal }),
    ({ db }) => Effect.ignore(Effect.tryPromise(() => db.destroy())),
  );
  const migrated = Effect.tap(connected, (connection) =>
    Effect.tryPromise({
      try: () => migrate(connection, location, migrationsFor(connection.dialect)),
      catch: storageRefusal,
    }),
  );
  return Layer.effect(Database, migrated);
}

/** Whether opening it would make a new file. */
export function isMissingFile(location: string): boolean {
  return !isPostgres(location) && !existsSync(location);
}

export async function connect(location: string): Promise<Connection> {
  if (!isPostgres(location))
    return { db: new Kysely<Tables>({ dialect: sqliteDialect(location) }), dialect: "sqlite" };
  const { postgresDialect } = await import("./postgres.ts");
  return { db: new Kysely<Tables>({ dialect: postgresDialect(location) }), dialect: "postgres" };
}

function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}
