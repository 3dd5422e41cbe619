import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { frozen } from "../fixtures/frozen.ts";
import { heraldsCampaign, openApi, rollsIn, TO_ELYSIUM } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { scratchFolder } from "../support/programs.ts";
import { threeTables } from "../support/tables.ts";

const QUIET = ["encounter-check=9", "encounter-check=9", "wind-check=99"];
const namesOf = async (api) => (await api.run("timelines --all")).timelines.map(({ name }) => name);

onEachDatabase((newDatabase) => {
  test("a ref names the same line after any retelling, and what was revealed stays so", async () => {
    const { red } = await threeTables(await newDatabase());
    const { dm, player } = red;
    const [first, kept] = [await dm.refOf("note First"), await dm.refOf("note Kept --secret")];
    const trip = await dm.run("travel astral Reds --to Elysium --by projection", {
      dice: ["encounter-check=1"],
    });
    const encounter = trip.events.find(({ type }) => type === "EncounterBegan") ?? trip.events.at(-2);
    await dm.play([`reveal ${kept}`, `reveal ${encounter.ref}`]);
    const linesOf = async (seat) =>
      (await seat.run("log --all")).story.map(({ ref, text }) => ({ ref, text }));
    const [dms, players] = [await linesOf(dm), await linesOf(player)];
    expect(players.map(({ ref }) => ref)).toEqual(expect.arrayContaining([kept, encounter.ref]));

    await dm.run(`insert --before ${first} -- note Earlier`);
    await dm.play(["undo", `undo ${first}`]);
    expect(await linesOf(dm)).toEqual(dms.filter(({ ref }) => ref !== first));
    expect(await linesOf(player)).toEqual(players.filter(({ ref }) => ref !== first));

    await dm.run(`amend ${kept.toUpperCase()} -- --text Reworded`);
    expect((await player.run(`why ${kept}`)).told.text).toBe("Note: Reworded");
    expect((await dm.refusal(`amend ${first} -- --text Late`)).detail).toContain(first);
  });
});

test("a campaign that the first release stored has refs, and they last", async () => {
  const database = join(scratchFolder(), "campaign.db");
  writeFileSync(database, frozen("format-1", "campaign.db"));
  const api = openApi(database);
  const told = async () => (await api.run("log --all")).events.map(({ ref, type }) => `${ref} ${type}`);
  const before = await told();
  expect(new Set(before.map((each) => each.split(" ")[0])).size).toBe(before.length);
  await api.run("insert --before 1 -- note Prologue", { yes: true });
  expect((await told()).filter((each) => !each.endsWith("PartyTakenUp")).slice(2)).toEqual(before);
});

describe("a preview names", () => {
  test("a secret that the players will read, and an open line that they have read", async () => {
    const { dm } = (await threeTables()).red;
    const [secret, open] = [await dm.refOf("note Hush --secret"), await dm.refOf("note Loud")];
    const sightOf = async (line) => (await dm.run(line)).report.sight;
    expect(await sightOf(`amend ${secret} --unset secret --preview`)).toMatchObject([
      { ref: secret, change: "shown" },
    ]);
    expect(await sightOf(`amend ${open} --preview -- --secret`)).toMatchObject([
      { ref: open, change: "hidden" },
    ]);
    await dm.run(`reveal ${secret}`);
    expect(await sightOf(`undo ${secret} --preview`)).toMatchObject([{ ref: secret, change: "gone" }]);
  });

  test("a revealed line that new dice may do away with", async () => {
    const api = await heraldsCampaign();
    const { events, story } = await api.run(TO_ELYSIUM, { dice: ["encounter-check=1"] });
    const { ref } = story.find(({ text }) => text.startsWith("Encounter"));
    await api.run(`reveal ${ref}`);
    const { report } = await api.run(
      `amend ${rollsIn(events, "encounter-check")[0].ref} --faces 15 --preview`,
    );
    expect(report.sight).toMatchObject([{ ref, change: "in-doubt" }]);
  });

  test("a command that a fresh check could get in the way of", async () => {
    const api = await heraldsCampaign();
    await api.run("site add Vent --candidate --chance 5");
    const { events } = await api.run("advance 1d", { dice: ["breach-check=99"] });
    await api.run("breach open Vent");
    const { report } = await api.run(`amend ${events[0].ref} --preview -- 2d`);
    expect(report.unsettled.map(({ said }) => said)).toContain("breach open Vent");
    expect(report.differences).toBeNull();
  });

  test("every DM whose dates move, and asks first", async () => {
    const { red, green, blue } = await threeTables();
    const rest = await red.dm.refOf("advance 1d --party Reds");
    await green.dm.run("advance 1d");
    await blue.dm.play(["session start", "note Quiet", "session end"]);
    const { report } = await red.dm.run(`amend ${rest} --preview -- 12d`);
    expect(report.moved).toContainEqual(
      expect.objectContaining({
        actor: "Blue-DM",
        said: "note Quiet",
        from: "Day 3, 00:00",
        to: "Day 14, 00:00",
      }),
    );
    const { detail } = await red.dm.refusal(`amend ${rest} -- 12d`, { attended: true });
    expect(detail).toMatch(/Green-DM.*Blue-DM/);
  });

  test("the table that a line is put at, or moved to", async () => {
    const { red } = await threeTables();
    const note = await red.dm.refOf("note Ours");
    for (const line of [
      `insert --before ${note} -- note Planted --party Blues`,
      `amend ${note} -- --party Blues`,
    ])
      expect((await red.dm.refusal(line, { attended: true })).detail, line).toContain("the table of Blue-DM");
  });
});

describe("correcting", () => {
  test("takes an argument away, and writes nothing if nothing changes", async () => {
    const { api, red } = await threeTables();
    const [{ ref: rest }] = (await red.dm.run("advance 2d --party Reds")).events;
    expect((await red.dm.run(`amend ${rest} -- --party Reds`)).events).toEqual([]);
    expect(await namesOf(api)).toEqual(["main"]);
    await red.dm.run(`amend ${rest} --unset party`);
    expect((await api.run("state")).parties.map(({ date }) => date)).toEqual(Array(3).fill("Day 3, 00:00"));
    expect((await red.dm.refusal(`amend ${rest} --unset colour`)).detail).toContain("colour");
  });

  test("puts a command into the past, which bears on what follows", async () => {
    const api = await heraldsCampaign();
    const { events } = await api.run("damage Ilsa 55");
    const { report } = await api.run(`insert --before ${events[0].ref} -- character set Ilsa --hp 70`);
    expect(report.differences).toContainEqual({ subject: "Ilsa", aspect: "hit points", a: "-14", b: "15" });
    expect((await api.refusal(`insert --before ${events[0].ref} -- damage Nobody 1`)).detail).toContain(
      "Nobody",
    );
  });

  test.each([
    "undo REF --as other",
    "amend REF --as other -- --amount 1",
    "insert --before REF --as other -- slay Bram",
  ])("%s makes a new timeline, and leaves this one", async (line) => {
    const api = await heraldsCampaign();
    const { events } = await api.run("damage Ilsa 9");
    const before = await api.world();
    expect((await api.run(line.replace("REF", events[0].ref))).timeline).toBe("other");
    expect(await api.world("main")).toEqual(before);
    expect(await api.world("other")).not.toEqual(before);
  });

  test("says so where --as is the corrected command's own", async () => {
    const api = await heraldsCampaign();
    await api.run(TO_ELYSIUM, { dice: ["encounter-check=1"] });
    const { events } = await api.run("encounter show Heralds --as wings");
    expect((await api.refusal(`amend ${events[0].ref} --as tails`, { attended: true })).detail).toContain(
      "in place",
    );
    await api.run(`amend ${events[0].ref} --as other -- --as claws`);
    await api.run(`amend ${events[0].ref} --as tails`);
    const lastOn = async (timeline) => (await api.run("log", { timeline })).story.at(-1).text;
    expect([await lastOn("main"), await lastOn("other")]).toEqual([
      expect.stringContaining("tails"),
      expect.stringContaining("claws"),
    ]);
  });

  test("tells the players its reason", async () => {
    const { dm, player } = (await threeTables()).red;
    await dm.play(["damage Redfern 9", 'undo --reason "She wore the ring"']);
    expect((await player.reads("campaign log")).at(-1)).toContain("She wore the ring");
  });

  test("with real dice asks for each new roll, and names the faces that it drops", async () => {
    const api = await heraldsCampaign();
    const { events } = await api.run(TO_ELYSIUM, { dice: QUIET });
    const amend = `amend ${rollsIn(events, "encounter-check")[0].ref} --faces 1`;
    expect(await api.refusal(amend, { ask: true })).toMatchObject({
      roll: { purpose: "new:encounter-type" },
    });
    const retold = await api.run(amend, { dice: ["new:encounter-type=46"] });
    expect(rollsIn(retold.events, "encounter-type")).toMatchObject([
      { data: { source: "physical", total: 46 } },
    ]);
    expect(retold.report.droppedRolls).toHaveLength(2);
  });
});

test("a branch's abandoned future goes back to the branch, and its name does not linger", async () => {
  const api = await heraldsCampaign();
  await api.play(["branch side", "switch main"]);
  await api.play(["note Aside", "rewind 6"], { timeline: "side" });
  const main = await api.run("log --all");
  expect((await api.run("promote abandoned")).timeline).toBe("side");
  expect((await api.run("log", { timeline: "side" })).story.at(-1).text).toBe("Note: Aside");
  expect(await api.run("log --all")).toMatchObject({ timeline: "main", events: main.events });
  expect((await api.refusal("promote abandoned")).status).toBe(404);
});

test("a player's address outlives the renaming of the main timeline", async () => {
  const { api, red } = await threeTables();
  await api.run("timeline rename main canon");
  expect((await red.player.run("state", { timeline: "main" })).timeline).toBe("canon");
});

test("a promotion's preview tells what the other timeline changes", async () => {
  const { dm } = (await threeTables()).red;
  const [rest, note] = [await dm.refOf("advance 2d --party Reds"), await dm.refOf("note Rested")];
  const secret = await dm.refOf("note Hush --secret");
  await dm.run(`undo ${rest} --as weary`);
  await dm.run(`amend ${secret} --unset secret`, { timeline: "weary" });
  const { report } = await dm.run("promote weary --preview");
  expect(report.moved[0]).toMatchObject({ said: "note Rested", from: "Day 3, 00:00", to: "Day 1, 00:00" });
  expect(report.sight).toMatchObject([{ ref: secret, change: "shown" }]);
  expect(report.differences).toContainEqual(expect.objectContaining({ subject: "Reds", b: "Day 1, 00:00" }));
  await dm.run("promote weary");
  expect((await dm.run(`why ${note}`)).told.date).toBe("Day 1, 00:00");
});

test("a line that reads the same keeps its ref, though what it rests on is made afresh", async () => {
  const api = await heraldsCampaign();
  const site = (await api.run("site add Crypt")).events[0];
  const ward = (await api.run("ward add Crypt --spells 3")).story.at(-1);
  await api.run(`undo ${site.ref}`);
  expect((await api.run("log --all")).story.at(-1)).toMatchObject({ ref: ward.ref, text: ward.text });
});
