import { type Dialect, PostgresDialect } from "kysely";
import { Pool } from "pg";

const CONNECT_TIMEOUT_MS = 10_000;

export function postgresDialect(url: string): Dialect {
  const pool = new Pool({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // When the server restarts, each connection emits an error that would otherwise end the process. The query
  // that was using it fails by itself, and the pool opens a new connection for the next one.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({ pool });
}
