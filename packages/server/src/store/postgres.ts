import { Socket } from "node:net";
import * as Schema from "effect/Schema";
import { type Dialect, PostgresDialect } from "kysely";
import { Client, type ClientBase, type ClientConfig, DatabaseError, Pool } from "pg";
import { LOCK_WAIT_MS } from "./database.ts";

const CONNECT_TIMEOUT_MS = 10_000;
/** How long a statement may go unanswered before the server is asked whether it is still working on it. */
const SILENCE_MS = 3000;
/** The SQLSTATE for a connection that no line of pg_hba.conf lets in. */
const NOT_ALLOWED_IN = "28000";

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
  const pool = async (): Promise<Pool> => {
    const config = await asPsqlReadsIt(address);
    return new Pool({ ...config, onConnect: (client) => setUp(client, config) }).on("error", ignore);
  };
  return new PostgresDialect({ pool });
}

/** Left to itself, the driver takes every `sslmode` that may encrypt for `verify-full`, and never tries a second way. */
async function asPsqlReadsIt(address: string): Promise<ClientConfig> {
  const [place, query] = address.split(/\?(.*)/);
  const parameters = new URLSearchParams(query);
  const sslmode = parameters.get("sslmode") ?? (parameters.has("ssl") ? undefined : process.env.PGSSLMODE);
  const connectionTimeoutMillis = CONNECT_TIMEOUT_MS;
  if (!sslmode) return { connectionString: address, connectionTimeoutMillis };
  const using = (mode: string): ClientConfig => {
    parameters.set("uselibpqcompat", "true");
    parameters.set("sslmode", mode);
    return { connectionString: `${place}?${parameters}`, connectionTimeoutMillis };
  };
  // The driver's own name for it.
  if (sslmode === "no-verify") return using("require");
  if (sslmode !== "allow" && sslmode !== "prefer") return using(sslmode);
  const [plain, encrypted] = [using("disable"), using("prefer")];
  const [first, second] = sslmode === "allow" ? [plain, encrypted] : [encrypted, plain];
  return (await isTurnedAway(first)) ? second : first;
}

/** Whether the server refuses a connection for being encrypted, or for not being so. */
async function isTurnedAway(config: ClientConfig): Promise<boolean> {
  const client = new Client(config).on("error", ignore);
  try {
    await client.connect();
    return false;
  } catch (error) {
    if (error instanceof DatabaseError) return error.code === NOT_ALLOWED_IN;
    if (String(error).includes("does not support SSL")) return true;
    throw error;
  } finally {
    void client.end().catch(ignore);
  }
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
