import { setTimeout as sleep } from "node:timers/promises";
import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import { connect } from "@silvercord/server/store/open";
import { sql } from "kysely";
import { createDatabase, startCluster } from "../support/postgres.ts";
import { POSTGRES_FOLDER } from "../support/requirements.ts";
import { openService } from "../support/service.ts";
import { liveIn, playAll, sitesAndWards } from "./lived-in.ts";
import { figure, note, report, timed } from "./measure.ts";
import { serve } from "./servers.ts";

const AS_THE_CONSOLE = { headers: { Accept: DISPLAY_MEDIA_TYPE, Prefer: "return=minimal" } };
const LOCK_MS = 10_000;
const PAUSE_MS = 50;

export async function waits(campaigns) {
  await waitsOn("SQLite", campaigns.scratch(), 1 / 3);
  if (!POSTGRES_FOLDER) return note("Waits, PostgreSQL", "skipped: it is not installed");
  const cluster = await startCluster({ fsync: true });
  await waitsOn("PostgreSQL", await createDatabase(cluster.url), 1 / 20).finally(cluster.remove);
}

async function waitsOn(dialect: string, database: string, mostForRoll: number) {
  const service = openService(database);
  await service.send("init Other");
  await liveIn(service);
  await playAll(service, [
    ...sitesAndWards(20).filter((line) => !/[a-z][1-5] /.test(line)),
    "branch before",
    "note first",
  ]);
  const { lastSeq } = await service.send("state");
  const { token } = await service.send("invite Watcher --role observer");
  await service.close();

  const server = await serve(database);
  const ask = (line: string) => () => server.send(line, AS_THE_CONSOLE);
  const heavy = {
    "`advance 1095d`": ask("advance 1095d"),
    "`undo` under it": ask(`undo ${lastSeq}`),
    // To gather it would stall this process, and so the probes.
    "an observer's export": async () =>
      (await server.request("/api/campaigns/Bench/export", { token })).body.pipeTo(new WritableStream()),
    "`diff`": ask("diff before main"),
    "`odds d100000`": ask("odds d100000"),
    "`rolls --csv --all`": () => server.send("rolls --csv --all", { headers: { Accept: "text/csv" } }),
    "`log --all`": ask("log --all"),
    "`forecast advance 365d`": ask("forecast --trials 20 -- advance 365d"),
    "another process's lock": () => holdLock(database, ask("roll d6")),
  };
  const probes = [
    () => server.request("/healthz").then((response) => response.blob()),
    () => server.send("state", { campaign: "Other" }),
    () => server.send("roll d6", { campaign: "Other" }),
  ];
  try {
    // As on a server that has been running for a while.
    await longestWaits(() => sleep(3000), probes);
    const { longest: atRest } = await longestWaits(() => sleep(2000), probes);
    note(
      `Longest wait of \`/healthz\`, a read and a roll with no other work, ${dialect}`,
      `${atRest.map(figure).join(", ")} ms`,
    );
    for (const [name, work] of Object.entries(heavy)) {
      // SQLite has one lock for all its campaigns.
      const isLocked = dialect === "SQLite" && name.includes("lock");
      const { ms, longest } = await longestWaits(work, isLocked ? probes.slice(0, 2) : probes);
      const [health, read, roll] = longest;
      const during = `during ${name}, ${dialect}`;
      report(`Longest wait of \`/healthz\` or a read ${during}`, [Math.max(health, read), ms], "ms", {
        atMost: 1 / 20,
      });
      if (!isLocked)
        report(`Longest wait of a roll elsewhere ${during}`, [roll, ms], "ms", { atMost: mostForRoll });
    }
  } finally {
    await server.stop();
  }
}

async function longestWaits(work: () => Promise<unknown>, probes: (() => Promise<unknown>)[]) {
  let isDone = false;
  const probing = probes.map(async (probe) => {
    let longest = 0;
    for (; !isDone; await sleep(PAUSE_MS)) longest = Math.max(longest, await timed(probe));
    return longest;
  });
  const ms = await timed(work).finally(() => (isDone = true));
  return { ms, longest: await Promise.all(probing) };
}

async function holdLock(database: string, write: () => Promise<unknown>) {
  const { db } = await connect(database);
  const holder = await db.startTransaction().execute();
  await sql`update campaigns set owner = owner where name = 'Bench'`.execute(holder);
  await Promise.all([write(), sleep(LOCK_MS).then(() => holder.commit().execute())]);
  await db.destroy();
}
