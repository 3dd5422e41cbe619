import { SNAPSHOT_INTERVAL } from "@silvercord/core/engine/world/snapshot";
import { evolve, INITIAL_WORLD } from "@silvercord/core/planar/systems";
import { expect, test } from "vitest";
import { rollsIn } from "../support/api.ts";
import { forAllSeeds, playAtRandom, randomCampaign } from "../support/random-campaign.ts";

test("a snapshot and its tail give the world that a full replay does", async () => {
  const types = new Set();
  let pastASnapshot = 0;
  await forAllSeeds(async (seed) => {
    const { api, random } = await randomCampaign(seed, 60);
    const { events } = await api.run("log --all");
    for (const { type } of events) types.add(type);
    for (const { seq } of [random.pick(events), random.pick(events), events.at(-2), events.at(-1)]) {
      expect(await api.world("main", seq)).toEqual(events.slice(0, seq).reduce(evolve, INITIAL_WORLD));
      if (seq > SNAPSHOT_INTERVAL) pastASnapshot++;
    }
    expect(await api.run("verify")).toMatchObject({
      ok: true,
      snapshots: Math.floor(events.length / SNAPSHOT_INTERVAL),
    });
  });
  expect(pastASnapshot).toBeGreaterThan(5);
  expect([...types]).toEqual(
    expect.arrayContaining(["TripCompleted", "EncounterMet", "PartyLost", "CharacterSlain"]),
  );
});

test("a branch never changes its parent", () =>
  forAllSeeds(async (seed) => {
    const { api, random } = await randomCampaign(seed, 20);
    const look = async () => [(await api.run("log --all")).events, await api.run("state")];
    const before = await look();
    await api.run(`branch other --at ${random.pick(before[0]).seq}`);
    await playAtRandom(api, random, 15, { timeline: "other" });
    expect(await look()).toEqual(before);
  }));

test("the same seed and commands give the same rolls, and each has an address of its own", () =>
  forAllSeeds(async (seed) => {
    const rollsOf = async ({ api }) => rollsIn((await api.run("log --all")).events).map(({ data }) => data);
    const rolls = await rollsOf(await randomCampaign(seed));
    expect(await rollsOf(await randomCampaign(seed))).toEqual(rolls);
    expect(new Set(rolls.map(({ address }) => address)).size).toBe(rolls.length);
  }));

test("any change to any stored event fails verify, which names that event", () =>
  forAllSeeds(async (seed) => {
    const { api, random } = await randomCampaign(seed, 15);
    await api.run("undo 7");
    await api.allowTampering();
    const rows = await api.rows();
    const quoted = (text) => `'${text.replaceAll("'", "''")}'`;
    for (let change = 0; change < 12; change++) {
      const row = random.pick(rows);
      const column = random.pick(["text", "text", "text", "hash", "type"]);
      const at = random.pick([...row[column]].map((_, index) => index));
      const changed =
        row[column].slice(0, at) + (row[column][at] === "1" ? "2" : "1") + row[column].slice(at + 1);
      const set = (value) =>
        api.runSql(`update events set ${column} = ${quoted(value)} where position = ${row.position}`);
      await set(changed);
      expect(await api.run("verify")).toMatchObject({
        ok: false,
        fault: { position: row.position, seq: row.seq },
      });
      await set(row[column]);
    }
    expect((await api.run("verify")).ok).toBe(true);
  }));
