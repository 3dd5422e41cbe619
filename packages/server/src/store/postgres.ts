import { Socket } from "node:net";
import * as Schema from "effect/Schema";
import { type Dialect, PostgresDialect } from "kysely";
import { Client, type ClientBase, type ClientConfig, Pool } from "pg";
import { LOCK_WAIT_MS } from "./database.ts";

const CONNECT_TIMEOUT_MS = 10_000;
/** How long a statement may go unanswered before the server is asked whether it is still working on it. */
const SILENCE_MS = 3000;

/** A write must read what was committed before it took the lock. A lock whose holder has vanished is given up. */
const SET_UP = `select pg_backend_pid() as pid,
  set_config('default_transaction_isolation', 'read committed', false),
  set_config('lock_timeout', '${LOCK_WAIT_MS}', false),
  set_config('idle_in_transaction_session_timeout', '${10 * LOCK_WAIT_MS}', false)`;

const readBackend = Schema.decodeUnknownSync(Schema.Struct({ pid: Schema.Int }));

// When the server restarts, each connection emits an error that would otherwise end the process. The query
// that was using it fails by itself, and the pool opens a new connection for the next one.
const ignore = (): void => {};

export function postgresDialect(address: string): Dialect {
  const config = { connectionString: asPsqlReadsIt(address), connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  const pool = new Pool({ ...config, onConnect: (client) => setUp(client, config) });
  return new PostgresDialect({ pool: pool.on("error", ignore) });
}

/** Left to itself, the driver takes `sslmode=require` for `verify-full`. */
function asPsqlReadsIt(address: string): string {
  return address.replace(/[?&](?=sslmode=)/, "$&uselibpqcompat=true&");
}

async function setUp(client: ClientBase, config: ClientConfig): Promise<void> {
  let pid = 0;
  client.on("error", ignore);
  dropWhenSilent(client, () => isAtWork(config, pid));
  ({ pid } = readBackend((await client.query(SET_UP)).rows[0]));
}

/** After a failover a connection can stay open and never answer. A statement that is only slow is left to run. */
function dropWhenSilent(client: ClientBase, isAtWork: () => Promise<boolean>): void {
  const socket = client instanceof Client ? client.connection.stream : undefined;
  if (!(socket instanceof Socket)) return;
  let answeredUpTo = socket.bytesWritten;
  client.on("drain", () => {
    answeredUpTo = socket.bytesWritten;
  });
  socket.setTimeout(SILENCE_MS).on("timeout", async () => {
    const { bytesRead, bytesWritten } = socket;
    if (bytesWritten === answeredUpTo) return;
    if ((await isAtWork()) || socket.bytesRead > bytesRead) socket.setTimeout(SILENCE_MS);
    else socket.destroy();
  });
}

async function isAtWork(config: ClientConfig, pid: number): Promise<boolean> {
  const asker = new Client({ ...config, connectionTimeoutMillis: SILENCE_MS, query_timeout: SILENCE_MS });
  try {
    await asker.on("error", ignore).connect();
    const { rows } = await asker.query("select from pg_stat_activity where pid = $1 and state = 'active'", [
      pid,
    ]);
    return rows.length > 0;
  } catch {
    return false;
  } finally {
    void asker.end().catch(ignore);
  }
}
