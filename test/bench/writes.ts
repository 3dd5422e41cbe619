import Database from "better-sqlite3";
import pg from "pg";
import { createDatabase, startCluster } from "../support/postgres.ts";
import { POSTGRES_FOLDER } from "../support/requirements.ts";
import { openService, taskFor } from "../support/service.ts";
import { liveIn } from "./lived-in.ts";
import { inTurns, note, report, timed } from "./measure.ts";

const BATCH = 50;
export const COLUMNS = ["campaign", "position", "line", "seq", "type", "text", "hash"];

export async function writes(campaigns, scale) {
  await throughput("SQLite", scale, campaigns.scratch(), campaigns.scratch(), bareSqlite);
  if (POSTGRES_FOLDER) {
    const cluster = await startCluster({ fsync: true });
    const [ours, bare] = [await createDatabase(cluster.url), await createDatabase(cluster.url)];
    await throughput("PostgreSQL", scale, ours, bare, barePostgres).finally(cluster.remove);
  } else note("Commands a second, PostgreSQL", "skipped: it is not installed");

  const services = ["huge", "small"].map((size) => openService(campaigns.copyOf(size)));
  const sizes = `${campaigns.label("huge")} events, against ${campaigns.label("small")}`;
  for (const [work, lineFor] of [
    ["One command", () => "damage Heralds1 1d2"],
    ["One branch", (round) => `branch b${round}`],
  ]) {
    const measurements = services.map((service) => (round) => timed(() => service.send(lineFor(round))));
    report(`${work} at ${sizes}`, await inTurns(scale(150), ...measurements), "ms", { atMost: 1.25 });
  }
  for (const service of services) await service.close();
}

/** The bare driver writes, to a database with the same schema, the very rows that the service has just written. */
async function throughput(dialect: string, scale, ourDatabase: string, bareDatabase: string, openBare) {
  const [service, other] = [openService(ourDatabase), openService(bareDatabase)];
  for (const each of [service, other]) await liveIn(each);
  await other.close();
  const [ours, bare] = [await openBare(ourDatabase), await openBare(bareDatabase)];
  const [{ campaign }] = await bare.latest(1);
  const trips = ["Elysium", "Hades"].map((plane) =>
    taskFor(`travel astral Heralds --to ${plane} --by plane-shift`),
  );
  let commands = [];
  const rates = await inTurns(
    scale(60),
    async () => {
      const ms = await timed(async () => {
        for (let count = 0; count < BATCH; count += 1) await service.run(trips[count % 2]);
      });
      const rows = (await ours.latest(5 * BATCH)).reverse().map((row) => ({ ...row, campaign }));
      commands = Array.from({ length: BATCH }, (_, index) => rows.slice(5 * index, 5 * index + 5));
      if (commands.some(([first]) => first.type !== "CommandGiven"))
        throw new Error("The command did not make five events.");
      return (1000 * BATCH) / ms;
    },
    async () =>
      (1000 * BATCH) /
      (await timed(async () => {
        for (const rows of commands) await bare.insert(rows);
      })),
  );
  report(`Durable five-event commands, ${dialect}, against the bare driver`, rates, "a second", {
    atLeast: 0.35,
  });
  for (const each of [service, ours, bare]) await each.close();
}

const insertFive = (placeholder: (index: number) => string) =>
  `insert into events (${COLUMNS}) values ${[0, 1, 2, 3, 4].map((row) => `(${COLUMNS.map((_, column) => placeholder(row * COLUMNS.length + column + 1))})`)}`;
const valuesOf = (rows) => rows.flatMap((row) => COLUMNS.map((column) => row[column]));
const selectLatest = (count: number) =>
  `select * from events order by campaign desc, position desc limit ${count}`;

function bareSqlite(file: string) {
  const database = new Database(file);
  database.pragma("synchronous = full");
  const insert = database.prepare(insertFive(() => "?"));
  return {
    insert: database.transaction((rows) => insert.run(valuesOf(rows))).immediate,
    latest: (count: number) => database.prepare(selectLatest(count)).all(),
    close: () => database.close(),
  };
}

async function barePostgres(url: string) {
  const client = new pg.Client(url);
  await client.connect();
  const text = insertFive((index) => `$${index}`);
  return {
    async insert(rows) {
      await client.query("begin");
      await client.query(text, valuesOf(rows));
      await client.query("commit");
    },
    latest: async (count: number) => (await client.query(selectLatest(count))).rows,
    close: () => client.end(),
  };
}
