import { expect, test } from "vitest";
import { heraldsCampaign, SEVERED, TO_ELYSIUM } from "../support/api.ts";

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
