import { existsSync } from "node:fs";
import type { Refusal } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Kysely, sql } from "kysely";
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
      async try() {
        await migrate(connection, location, migrationsFor(connection.dialect));
        // From here on `query` does the waiting.
        if (connection.dialect === "sqlite") await sql`pragma busy_timeout = 0`.execute(connection.db);
      },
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
  const dialect = isPostgres(location) ? "postgres" : "sqlite";
  const kyselyDialect =
    dialect === "sqlite"
      ? sqliteDialect(location)
      : (await import("./postgres.ts")).postgresDialect(location);
  return { db: new Kysely<Tables>({ dialect: kyselyDialect }), dialect, kyselyDialect };
}

function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}
