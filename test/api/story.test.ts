import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import { expect, test } from "vitest";
import { heraldsCampaign, rollsIn, SEVERED, TO_ELYSIUM } from "../support/api.ts";

async function campaign(...lines: string[]) {
  const api = await heraldsCampaign();
  for (const line of lines) await api.run(line);
  return api;
}

test("stretches of the story lead on to each other, and together tell the whole log", async () => {
  const { run } = await campaign(...Array.from({ length: 400 }, (_, index) => `note "Note ${index}"`));
  const told = new Map();
  let stretch = await run("story");
  expect(stretch.later).toBeNull();
  expect(stretch.lines).toHaveLength(200);
  for (;;) {
    for (const line of stretch.lines) told.set(line.seq, line);
    if (stretch.earlier === null) break;
    stretch = await run(`story ${stretch.earlier}`);
  }
  expect(stretch.later).not.toBeNull();
  expect([...told.values()].sort((one, other) => one.seq - other.seq)).toEqual(
    (await run("log --all")).story,
  );
});

test("landmarks name their party, and a player gets only the open ones", async () => {
  const { run } = await campaign("session start");
  await run(`${TO_ELYSIUM} --auto`, { dice: [...SEVERED.dice, "encounter-check=1", "encounter-check=9"] });
  const kinds = async (asPlayer: boolean) =>
    (await run("landmarks", { asPlayer })).landmarks.map(({ kind }) => kind);
  expect(await kinds(false)).toEqual(["game-session", "departure", "encounter", "peril"]);
  expect(await kinds(true)).toEqual(["game-session", "departure", "peril"]);
  expect((await run("landmarks")).landmarks.at(-1).party).toBe((await run("state")).parties[0].id);
});

test("the audit of a moment leaves out later rolls", async () => {
  const { run } = await campaign("roll d20");
  const { lastSeq } = await run("state");
  await run("roll d6");
  expect(await run(`rolls --at ${lastSeq}`)).toMatchObject({ count: 1, rolls: [{ dice: "1d20" }] });
});

test("days on which nothing is told do not use up a stretch", async () => {
  const { run } = await campaign("ward add Vault --spells 1", "advance 400d", "advance 400d");
  expect(await run("story", { asPlayer: true })).toMatchObject({ earlier: null, later: null });
});

test("a year of quiet checks is one small line, which says where its rolls are", async () => {
  const { run } = await campaign("site add Vent --candidate --chance 1");
  await run("advance 365d", { dice: Array(365).fill("breach-check=99") });
  const { lines } = await run("story");
  const { seq, folded, text } = lines.find((line) => line.folded);
  expect([text, folded.marks]).toEqual(["365 quiet checks", [{ mark: "real dice", count: 365 }]]);
  expect(JSON.stringify(lines).length).toBeLessThan(3000);

  const opening = `log --type DiceRolled --after ${folded.firstSeq - 1} --before ${seq + 1} --all`;
  const checks = (await run(opening)).story.flatMap(({ rolls }) => rolls);
  expect(checks).toHaveLength(365);
  expect((await run(opening, { asPlayer: true })).story).toEqual([]);
  await run(`reveal ${checks[7].ref}`);
  const seen = (await run("story", { asPlayer: true })).lines.find((line) => line.folded);
  expect(seen.folded).toEqual({ firstSeq: checks[7].seq, marks: [{ mark: "real dice", count: 1 }] });
  expect((await run(opening)).story.filter(({ rolls }) => !rolls[0].hidden)).toHaveLength(1);
});

test("real and corrected dice are marked, and stay so through a later retelling", async () => {
  const { run } = await campaign();
  const roll = async (...dice: string[]) => (await run("roll d20", { dice })).story[0].ref;
  const [first, , mistyped, engines] = [
    await roll(),
    await roll("roll=20"),
    await roll("roll=2"),
    await roll(),
  ];
  await run(`amend ${mistyped} --faces 12`);
  await run(`amend ${engines} --faces 1`);
  await run(`insert --before ${first} -- note Earlier`);
  const marksIn = (lines) => lines.flatMap(({ rolls }) => rolls.map(({ mark }) => mark));
  const marks = [undefined, "real dice", "real dice, corrected", "corrected"];
  expect(marksIn((await run("story", { asPlayer: true })).lines)).toEqual(marks);
  expect(marksIn((await run("log")).story)).toEqual(marks);
  expect(marksIn((await run(`whatif ${first} --faces 3`)).story)[0]).toBe("what if");
});

test("a roll that is revealed from the middle of a wait has a line of its own, on its own day", async () => {
  const api = await heraldsCampaign();
  await api.play(["ward add Crypt --spells 7", "advance 9d"]);
  const roll = rollsIn((await api.run("log --all")).events).find(({ data }) => !data.quiet);
  await api.run(`reveal ${roll.seq}`);
  const { story } = await api.run("log", { asPlayer: true });
  expect(story.slice(-2)).toMatchObject([
    { seq: roll.seq, gameTime: roll.gameTime, rolls: [{ seq: roll.seq }] },
    { text: expect.stringContaining("9 days"), rolls: [] },
  ]);
});

test("a player is not told to give a command that only a DM may", async () => {
  const api = await heraldsCampaign();
  await api.run("check hazard illusion Ilsa --bonus 0", { dice: ["hazard-save=1"] });
  const suggestedTo = async (asPlayer: boolean) => {
    const { blocks } = await api.run("log", { asPlayer, headers: { Accept: DISPLAY_MEDIA_TYPE } });
    return blocks.flatMap(({ words }) => words?.join(" ") ?? []);
  };
  expect([await suggestedTo(false), await suggestedTo(true)]).toEqual([
    ["condition remove Ilsa deceived"],
    [],
  ]);
});
