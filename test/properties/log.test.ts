import { SNAPSHOT_INTERVAL } from "@silvercord/core/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rollsIn } from "../support/api.ts";
import { anyChoice, chosen, forAll, listOf } from "../support/properties.ts";
import { anyCampaign, anyPlay, openCampaign, playOut } from "../support/random-campaign.ts";
import { ENGINE } from "../support/service.ts";

test("a snapshot and its tail give the world that a full replay does", async () => {
  const types = new Set();
  let pastASnapshot = 0;
  const cases = fc.record({ campaign: anyCampaign(60), moments: listOf(anyChoice, 2) });
  await forAll(
    cases,
    async ({ campaign, moments }) => {
      const api = await openCampaign(campaign);
      const { events } = await api.run("log --all");
      for (const { type } of events) types.add(type);
      for (const { seq } of [
        ...moments.map((moment) => chosen(events, moment)),
        events.at(-2),
        events.at(-1),
      ]) {
        expect(await api.world("main", seq)).toEqual(
          events.slice(0, seq).reduce((world, event) => ENGINE.evolve(world, [event]), ENGINE.initialWorld),
        );
        if (seq > SNAPSHOT_INTERVAL) pastASnapshot++;
      }
      expect(await api.run("verify")).toMatchObject({
        ok: true,
        snapshots: Math.floor(events.length / SNAPSHOT_INTERVAL),
      });
    },
    12,
  );
  expect(pastASnapshot).toBeGreaterThan(5);
  expect([...types]).toEqual(
    expect.arrayContaining(["TripCompleted", "EncounterMet", "PartyLost", "CharacterSlain"]),
  );
});

test("a branch never changes its parent", () =>
  forAll(
    fc.record({ campaign: anyCampaign(20), at: anyChoice, play: anyPlay(15) }),
    async ({ campaign, at, play }) => {
      const api = await openCampaign(campaign);
      const look = async () => [(await api.run("log --all")).events, await api.run("state")];
      const before = await look();
      await api.run(`branch other --at ${chosen(before[0], at).seq}`);
      await playOut(api, play, { timeline: "other" });
      expect(await look()).toEqual(before);
    },
  ));

test("the same seed and commands give the same rolls, and each has an address of its own", () =>
  forAll(anyCampaign(30), async (campaign) => {
    const rollsOf = async (api) => rollsIn((await api.run("log --all")).events).map(({ data }) => data);
    const rolls = await rollsOf(await openCampaign(campaign));
    expect(await rollsOf(await openCampaign(campaign))).toEqual(rolls);
    expect(new Set(rolls.map(({ address }) => address)).size).toBe(rolls.length);
  }));

test("any change to any stored event fails verify, which names that event", () => {
  const anyChange = fc.record({
    event: anyChoice,
    column: fc.constantFrom("text", "text", "text", "hash", "type"),
    letter: anyChoice,
  });
  const cases = fc.record({ campaign: anyCampaign(15), changes: listOf(anyChange, 12) });
  return forAll(cases, async ({ campaign, changes }) => {
    const api = await openCampaign(campaign);
    await api.run("undo 7");
    await api.allowTampering();
    const rows = await api.rows();
    const quoted = (text) => `'${text.replaceAll("'", "''")}'`;
    for (const { event, column, letter } of changes) {
      const row = chosen(rows, event);
      const at = letter % row[column].length;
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
  });
});
