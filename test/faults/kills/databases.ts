import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sha256 } from "@silvercord/server/crypto";
import { connect } from "@silvercord/server/store/open";
import BetterSqlite from "better-sqlite3";
import { sql } from "kysely";
import { inject } from "vitest";
import { createDatabase } from "../../support/postgres.ts";
import { scratchFolder } from "../../support/programs.ts";
import { connected } from "../storage/support.ts";

/** What the kill tests need to know of a database from outside the program that has it open. */
export interface Observer {
  /** A new database: empty, or a copy of one that nothing has open. */
  create: (template?: string) => Promise<string>;
  isOpen: (database: string) => Promise<boolean>;
  /** Whether a write transaction has begun and not ended. */
  isWriting: (database: string) => Promise<boolean>;
  /** Resolves when the database has done all that a departed program asked of it. */
  settled: (database: string) => Promise<void>;
}

export const OBSERVERS = { sqlite: sqliteObserver, postgres: postgresObserver };

/** Not a command's own rows: a server keeps tokens and its address, migrations a lock, and even an empty FTS5 index its settings. */
const BOOKKEEPING = /^(tokens|settings|silvercord_migrations.*|search_index_(config|data))$/;

/** What a database holds, apart from what differs between two runs of the same commands: salts, hashes and times. */
export async function contentsOf(database: string) {
  const { db } = await connect(database);
  const rowsOf = async (statement: string) => (await sql.raw(statement).execute(db)).rows;
  try {
    const names = (await db.introspection.getTables()).map(({ name }) => name);
    const tables = names.filter((name) => !BOOKKEEPING.test(name)).sort();
    const migrations = names.includes("silvercord_migrations")
      ? await rowsOf("select name from silvercord_migrations order by name")
      : [];
    const data = [];
    for (const table of tables) {
      const rows = (await rowsOf(`select * from ${table}`)).map(({ id, campaign, ...row }) =>
        JSON.stringify(row).replace(/[0-9a-f-]{32,}|\d{4}-\d\d-\d\dT[\d:.]+Z/g, ""),
      );
      if (rows.length > 0) data.push(`${rows.length} ${table} ${sha256(rows.sort().join()).slice(0, 8)}`);
    }
    return { schema: [...migrations.map(({ name }) => name), ...tables].join(", "), data: data.join(", ") };
  } finally {
    await db.destroy();
  }
}

export async function until(condition: () => Promise<boolean>) {
  while (!(await condition())) await sleep(1);
}

async function sqliteObserver(): Promise<Observer> {
  return {
    async create(template) {
      const file = join(scratchFolder(), "campaigns.db");
      if (template) copyFileSync(template, file);
      return file;
    },
    isOpen: async (file) => existsSync(`${file}-wal`) || existsSync(`${file}-journal`),
    async isWriting(file) {
      // While the program has the file open, closing this connection tidies nothing up for it.
      const probe = new BetterSqlite(file, { timeout: 0 });
      try {
        probe.exec("begin immediate; rollback");
        return false;
      } catch (error) {
        if (/^SQLITE_(BUSY|PROTOCOL)/.test(error.code)) return true;
        throw error;
      } finally {
        probe.close();
      }
    },
    settled: async () => {},
  };
}

async function postgresObserver(): Promise<Observer> {
  const cluster = inject("clusterUrl");
  const admin = await connected(`${cluster}/postgres`);
  const nameOf = (url: string) => new URL(url).pathname.slice(1);
  const hasClient = async (url: string, condition = "true") => {
    const clients = `select from pg_stat_activity where datname = $1 and backend_type = 'client backend'`;
    return (await admin.query(`${clients} and ${condition}`, [nameOf(url)])).rowCount > 0;
  };
  return {
    create: (template) => createDatabase(cluster, template && nameOf(template)),
    isOpen: hasClient,
    isWriting: (url) => hasClient(url, "backend_xid is not null"),
    settled: (url) => until(async () => !(await hasClient(url))),
  };
}
