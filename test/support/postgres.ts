import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { POSTGRES_FOLDER } from "./requirements.ts";

/** PostgreSQL will not run as root, so under root it runs as nobody. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** A throwaway cluster on loopback. Waiting for the disk guards only against a loss of power, which no test causes. */
export async function startCluster({ fsync = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "silvercord-pg-"));
  if (UNPRIVILEGED) chownSync(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  const run = (program: string, ...words: string[]) =>
    void execFileSync(join(POSTGRES_FOLDER ?? "", program), ["-D", "data", ...words], {
      cwd: folder,
      stdio: "pipe",
      ...UNPRIVILEGED,
    });
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c max_connections=200 -c fsync=${fsync}`;
  const start = () => run("pg_ctl", "-w", "-l", "log", "-o", settings, "start");
  const halt = (mode: "fast" | "immediate" = "fast") => run("pg_ctl", "-w", "-m", mode, "stop");

  run("initdb", "--auth=trust", "--username=silvercord", "--encoding=UTF8", "--no-locale", "--no-sync");
  start();
  return {
    url: `postgres://silvercord@127.0.0.1:${port}`,
    start,
    halt,
    async remove() {
      halt("immediate");
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** Makes a database in a cluster, empty or as a copy of another, and returns its URL. */
export async function createDatabase(clusterUrl: string, template = "template1") {
  const name = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(`${clusterUrl}/postgres`);
  await client.connect();
  await client.query(`create database ${name} template ${template}`).finally(() => client.end());
  return `${clusterUrl}/${name}`;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  await once(server.close(), "close");
  return typeof address === "object" ? address?.port : undefined;
}
