import { statSync } from "node:fs";
import Database from "better-sqlite3";
import { openService } from "../support/service.ts";
import { found, gear, numbers, playAll, sitesAndWards, tables, undos } from "./lived-in.ts";
import { figure, inTurns, report, timed } from "./measure.ts";
import { COLUMNS } from "./writes.ts";

// What grows with the world, and not with the log.

async function campaignWith(file: string, lines, partySize = 3) {
  const service = openService(file);
  await found(service, partySize);
  await playAll(service, lines);
  return service;
}

export async function worlds(campaigns, scale) {
  const compare = async (work: string, scenes, measure, rounds: number, atMost: number, unit = "ms") => {
    const services = [];
    for (const [lines, size] of scenes) services.push(await campaignWith(campaigns.scratch(), lines, size));
    report(work, await inTurns(scale(rounds), ...services.map((service) => () => measure(service))), unit, {
      atMost,
    });
    for (const service of services) await service.close();
  };

  const stateAfterChange = async (service) => {
    await service.send("damage Heralds1 1");
    const ms = await timed(() => service.send("state"));
    await service.send("heal Heralds1");
    return ms;
  };
  for (const size of [3, 30]) {
    const work = `\`state\` just after a change, with ${figure(80 * size)} items, against none`;
    await compare(
      work,
      [
        [gear(size), size],
        [[], size],
      ],
      stateAfterChange,
      200,
      2,
    );
  }

  await compare(
    "Listing 200 timelines, cold, with 40,000 table rows, against none",
    [[[...tables(8), ...undos(200)]], [undos(200)]],
    (service) => service.forgetWorlds().then(() => timed(() => service.send("timelines --all"))),
    20,
    1.5,
  );

  const leyLines = (count: number) =>
    numbers(count).map((number) => `ley add Line${number} --km 100 --for 1d --every 3d`);
  await compare(
    "`advance`, for each event, with 1,000 characters, 2,000 sites, 500 wards and 500 ley lines, against 40, 20, 20 and 5",
    [
      [[...sitesAndWards(1500, 500), ...leyLines(500)], 250],
      [[...sitesAndWards(20), ...leyLines(5)], 10],
    ],
    async (service) => {
      let [events, ms] = [0, 0];
      while (events < 5000)
        ms += await timed(async () => (events += (await service.send("advance 3d")).events.length));
      return (1000 * ms) / events;
    },
    10,
    2,
    "µs",
  );
}

export async function disk(campaigns) {
  const year = [...sitesAndWards(5), "advance 365d"];
  const edits = numbers(100).map((row) => `table edit loot1 --row ${row} --text "A better trinket"`);
  const megabytes = async (lines) => {
    const file = campaigns.scratch();
    await (await campaignWith(file, lines)).close();
    return statSync(file).size / 1e6;
  };
  const [bare, tabled, edited] = [
    await megabytes(year),
    await megabytes([...tables(1), ...year]),
    await megabytes([...tables(1), ...year, ...edits]),
  ];
  report("Disk after a year with a 5,000-row table, against none", [tabled, bare], "MB", { atMost: 1.3 });
  report("Disk after 100 edits of that table, against before", [edited, tabled], "MB", { atMost: 1.3 });
}

/** The bare driver writes the very same rows into the same tables and indexes, in one transaction. */
export async function years(campaigns, scale) {
  let rows = [];
  const ours = async () => {
    const file = campaigns.scratch();
    const service = await campaignWith(file, sitesAndWards(20));
    const ms = await timed(() => service.send("advance 1095d"));
    await service.close();
    const database = new Database(file);
    const last = "select max(position) from events where type = 'CommandGiven'";
    rows = database
      .prepare(`select ${COLUMNS.slice(1)} from events where position >= (${last})`)
      .raw()
      .all();
    database.close();
    return ms;
  };
  const bare = async () => {
    const file = campaigns.scratch();
    await (await campaignWith(file, sitesAndWards(20))).close();
    const database = new Database(file);
    database.pragma("synchronous = full");
    const campaign = database.prepare("select id from campaigns").pluck().get();
    const insert = database.prepare(`insert into events (${COLUMNS}) values (${COLUMNS.map(() => "?")})`);
    const ms = await timed(
      database.transaction(() => {
        for (const row of rows) insert.run(campaign, row);
      }),
    );
    database.close();
    return ms;
  };
  const times = await inTurns(scale(3), ours, bare);
  const work = `Three years with 20 sites and 20 wards (${figure(rows.length)} events), against the bare driver inserting them`;
  report(work, times, "ms", { atMost: 3 });
}
