import { describe, expect, test } from "vitest";
import { heraldsCampaign, rollsIn, SEVERED, statuses, TO_ELYSIUM, WARDENS } from "../support/api.ts";

const SECOND_DM = { actor: "Second DM" };
const WARDENS_TRIP = "travel astral Wardens --to Nirvana --by projection --auto";

/** The Heralds lose their cord, and afterwards another DM's party makes a trip. */
async function evening() {
  const api = await heraldsCampaign();
  await api.run('invite "Second DM" --role dm');
  await api.play(WARDENS, SECOND_DM);
  await api.run("session start");
  const { events } = await api.run(`${TO_ELYSIUM} --auto`, SEVERED);
  await api.run("session start", SECOND_DM);
  const theirs = await api.run(WARDENS_TRIP, SECOND_DM);
  return {
    api,
    trip: events[0].seq,
    save: rollsIn(events, "cord-save")[0].seq,
    theirRolls: facesIn(theirs.events),
  };
}

function facesIn(events, party = "Wardens") {
  return rollsIn(events).flatMap(({ data }) =>
    data.party?.name === party ? [[data.address, data.faces]] : [],
  );
}

describe("whatif", () => {
  test("saves a party, keeps another's rolls, and can become the main timeline", async () => {
    const { api, save, theirRolls } = await evening();
    const { events, report } = await api.run(`whatif ${save} --faces 14 --as saved`);
    expect(rollsIn(events, "cord-save")).toMatchObject([{ data: { source: "what-if", total: 14 } }]);
    expect(facesIn(events)).toEqual(theirRolls);
    expect(report.changed).toMatchObject([{ before: ["The silver cord snaps. Ilsa and Bram are dead"] }]);

    const diff = await api.run("diff main saved");
    expect(diff.a.first.seq).toBe(save);
    expect(diff.differences).toContainEqual({ subject: "Bram", aspect: "life", a: "dead", b: "alive" });
    expect(diff.rolls).toContainEqual({ party: "Wardens", same: theirRolls.length, onlyA: 0, onlyB: 0 });

    expect((await api.run("promote saved")).abandoned).toMatchObject([{ said: `${TO_ELYSIUM} --auto` }]);
    await api.run(`${TO_ELYSIUM} --auto`, { dice: ["wind-check=99"] });
    const state = await api.run("state");
    expect(state).toMatchObject({ timeline: "main", parties: [{ plane: "Elysium" }, {}] });
    expect(statuses(await api.run("state", { timeline: "former-main" })).Ilsa).toBe("dead");
  });

  test("asks before it is promoted over another DM's later or altered work", async () => {
    const { api, save } = await evening();
    await api.run("revive Bram", SECOND_DM);
    await api.run(`whatif ${save} --faces 14 --as saved`);
    await api.run("note Later", SECOND_DM);
    expect((await api.refusal("promote saved")).detail).toMatch(
      /2 commands by Second DM.*revive Bram.*note Later/,
    );
  });

  test("does not report a breach that only falls to another command, or compare one that is over", async () => {
    const api = await heraldsCampaign();
    await api.run("site add Vent --candidate --chance 100");
    const { events } = await api.run("advance 1d");
    await api.run("advance 20d");
    const [opened] = events.filter(({ type }) => type === "BreachOpened");
    await api.run(`whatif ${rollsIn(events, "breach-radius")[0].seq} --faces 100 --as wide`);
    expect((await api.run("diff main wide")).differences).toEqual([]);
    expect((await api.run(`diff main@${opened.seq} wide@${opened.seq}`)).differences).toMatchObject([
      { aspect: "breach of Day 2, 00:00" },
    ]);
    const { report } = await api.run(`amend ${events[0].seq} -- 1h`);
    expect(report.changed).toMatchObject([
      { before: ["The campaign moves on by 1 day"], after: ["The campaign moves on by 1 hour"] },
    ]);
  });

  test("takes on a trip that now pauses, when a later command needs the party", async () => {
    const api = await heraldsCampaign();
    const calm = { dice: ["encounter-check=9", "encounter-check=9", "encounter-check=9", "wind-check=99"] };
    const { events } = await api.run(TO_ELYSIUM, calm);
    await api.run("return Heralds --auto", calm);
    const { report } = await api.run(
      `whatif ${rollsIn(events, "encounter-check")[0].seq} --faces 1 --as met`,
    );
    expect(report).toMatchObject({ noLongerApplies: [], differences: [] });
  });

  test("previews without writing, and without showing a fresh roll", async () => {
    const { api, save } = await evening();
    const before = await api.rows();
    const { report, events } = await api.run(`whatif ${save} --faces 14 --preview`);
    expect(report).toMatchObject({
      unsettled: [{ soFar: ["Ilsa holds the silver cord"] }],
      differences: null,
    });
    expect(JSON.stringify(report)).not.toContain("lost for");
    expect([events, await api.rows()]).toEqual([[], before]);
  });
});

describe("amend", () => {
  test("corrects a destination, and rolls nothing again", async () => {
    const api = await heraldsCampaign();
    const played = await api.run("travel astral Heralds --to Hades --by astral-spell --auto", {
      dice: ["wind-check=50"],
    });
    const { events } = await api.run(`amend ${played.events[3].seq} -- --to Elysium`);
    expect(facesIn(events, "Heralds")).toEqual(facesIn(played.events, "Heralds"));
    expect(await api.run("state")).toMatchObject({ timeline: "main", parties: [{ plane: "Elysium" }] });
  });

  test("corrects a mistyped die, by its purpose or by its event", async () => {
    const { api, trip, save } = await evening();
    await api.run(`amend ${trip}`, { dice: ["cord-save=12"] });
    expect(statuses(await api.run("state")).Ilsa).toBe("alive");
    const { events } = await api.run(`amend ${save} --faces 2`);
    expect(rollsIn(events, "cord-save")).toMatchObject([{ data: { source: "physical", total: 2 } }]);
    expect(statuses(await api.run("state")).Ilsa).toBe("dead");
  });
});

describe("undo", () => {
  test("takes out one's own last command, and leaves another DM's later work as played", async () => {
    const { api, theirRolls } = await evening();
    const { report, events } = await api.run("undo");
    expect(report).toMatchObject({ removed: [{ said: `${TO_ELYSIUM} --auto` }], changed: [], unchanged: 2 });
    expect(facesIn(events)).toEqual(theirRolls);
    expect(statuses(await api.run("state")).Ilsa).toBe("alive");
  });

  test("takes out a game session's commands, or those from one on", async () => {
    const { api } = await evening();
    const { events } = await api.run("note First");
    await api.run("note Second");
    const tail = await api.run(`undo ${events[0].seq} --session 1`);
    expect(tail.report.removed.map(({ said }) => said)).toEqual(["note First", "note Second"]);
    expect((await api.run("undo --session 1")).report.removed).toHaveLength(1);
    expect((await api.run("state")).gameSessions).toHaveLength(2);
  });

  test("says what no longer applies, and asks first when that is another DM's", async () => {
    const api = await heraldsCampaign();
    await api.run("damage Bram 5", SECOND_DM);
    expect(await api.refusal("undo 3")).toMatchObject({
      kind: "confirm",
      detail: expect.stringContaining("by Second DM"),
    });
    const { report } = await api.run("undo 3", { yes: true });
    expect(report.noLongerApplies.map(({ said }) => said)).toEqual([
      "party add Heralds Ilsa Bram",
      "damage Bram 5",
    ]);
  });
});

describe("rewind", () => {
  test("names whose work it abandons, and offers the undo of one's own game session", async () => {
    const { api } = await evening();
    const { kind, detail } = await api.refusal("rewind --session 1");
    expect([kind, detail]).toEqual([
      "confirm",
      expect.stringMatching(/2 commands by Second DM.*undo --session 1/),
    ]);
    const { abandoned, keptAs } = await api.run("rewind --session 1", { yes: true });
    expect(abandoned.map(({ actor }) => actor)).toEqual(["DM", "Second DM", "Second DM"]);
    expect(statuses(await api.run("state")).Ilsa).toBe("alive");
    expect(statuses(await api.run("state", { timeline: keptAs })).Ilsa).toBe("dead");
  });

  test("gives new play fresh dice, as a branch does", async () => {
    const api = await heraldsCampaign();
    const roll = async (timeline?: string) =>
      rollsIn((await api.run("roll 20d100", { timeline })).events)[0].data.faces.join();
    await api.run("branch other");
    const first = await roll();
    await api.run("rewind 6");
    expect(new Set([first, await roll(), await roll("other")]).size).toBe(3);
  });
});

test("a fork in the middle of a command moves to before it, and says so", async () => {
  const { api, trip, save } = await evening();
  const { notices } = await api.run(`branch other --at ${save}`);
  expect(notices[0]).toContain(`the fork is before it, at #${trip - 1}`);
  expect((await api.run("state", { timeline: "other" })).lastSeq).toBe(trip - 1);
});

test("switch moves only the one who asks", async () => {
  const { api } = await evening();
  await api.play(["branch other --at 6", "switch other"]);
  expect([(await api.run("state")).timeline, (await api.run("state", SECOND_DM)).timeline]).toEqual([
    "other",
    "main",
  ]);
});

test("timelines hang in a tree, can be renamed, and can be archived and restored", async () => {
  const api = await heraldsCampaign();
  await api.play([
    "branch one --at 4",
    "switch one",
    "note Here",
    "branch two",
    "timeline rename one first",
    "timeline archive two",
  ]);
  expect(await api.run("timelines")).toMatchObject({
    archived: 1,
    timelines: [{ name: "main" }, { name: "first", current: true, forkSeq: 4 }],
  });
  expect((await api.run("timelines --all")).timelines[2]).toMatchObject({
    name: "two",
    parent: "first",
    forkSeq: 6,
  });
  expect((await api.run("state", { timeline: "one" })).timeline).toBe("first");
  expect((await api.refusal("note There", { timeline: "two" })).detail).toContain("timeline restore two");
  await api.run("timeline restore two");
  expect((await api.run("note There", { timeline: "two" })).timeline).toBe("two");
});

test("diff says where two timelines part in the story's words too", async () => {
  const { api } = await evening();
  await api.run("branch other");
  await api.run("note Here");
  await api.run("note There", { timeline: "other" });
  const { a, b } = await api.run("diff main other");
  expect(a.first.text).toContain("note Here");
  expect([a.told.text, b.told.text]).toEqual(["Note: Here", "Note: There"]);
});

test("diff compares moments too", async () => {
  const { api, save } = await evening();
  const { a, b, differences } = await api.run(`diff ${save} main@${save + 1}`);
  expect([a.first, b.first.text]).toEqual([null, "The silver cord snaps. Ilsa and Bram are dead"]);
  expect(differences).toContainEqual({ subject: "Ilsa", aspect: "life", a: "alive", b: "dead" });
});

test.each([
  ["whatif 9999 --faces 3", "There is no event #9999"],
  ["whatif 2 --faces 3", "is not a roll"],
  ["whatif SAVE --faces 21", "21"],
  ["whatif SAVE --faces 3 --as MAIN", 'already a timeline called "main"'],
  ["branch main", 'already a timeline called "main"'],
  ["branch 12", "not a number"],
  ["branch other --at 9999", "There is no event #9999"],
  ["amend SAVE", "Say what to correct"],
  ["amend SAVE -- --to Elisium", 'Did you mean "Elysium"?'],
  ["amend SAVE -- --colour red", "takes no --colour"],
  ["undo --session 7", "There is no game session 7"],
  ["rewind", "Say where to rewind to"],
  ["rewind 9999", "There is no event #9999"],
  ["promote main", "is the main timeline already"],
  ["switch mian", 'Did you mean "main"?'],
  ["timeline archive main", "never archived"],
  ["diff main nowhere", 'no timeline called "nowhere"'],
])("%s is refused, and writes nothing", async (line, message) => {
  const { api, save } = await evening();
  expect((await api.refusal(line.replace("SAVE", save))).detail).toContain(message);
});
