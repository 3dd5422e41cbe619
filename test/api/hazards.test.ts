import { expect, test } from "vitest";
import { heraldsCampaign } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { CINDER_NOTES, ON_CINDERFALL } from "../support/hazards.ts";
import { seatAt } from "../support/tables.ts";

async function onCinderfall(database?: string) {
  const api = await heraldsCampaign(database);
  await api.play(ON_CINDERFALL);
  await api.send("table import", { as: "cinders", text: CINDER_NOTES });
  await api.run("plane hazard Cinderfall --table cinders --chance 20 --every 4h");
  return api;
}

onEachDatabase((newDatabase) => {
  test("a hazard's harm is traced to its rolls, changed by a what-if, and kept from players but for itself", async () => {
    const api = await onCinderfall(await newDatabase());
    const player = seatAt(api, (await api.run("invite Sam --role player")).token);
    const dice = ["hazard-check=1", "table=1", "save=1", "save=1", "damage=4,5"];
    const { story } = await api.run("advance 4h", { dice });
    const hurt = story.find(({ text }) => text.startsWith("Bram takes 9"));

    const { rolls } = await api.run(`why ${hurt.ref}`);
    expect(rolls.map(({ purpose }) => purpose)).toEqual(["hazard-check", "table", "save", "damage"]);
    await api.run(`whatif ${rolls[2].ref} --faces 20 --as saved`);
    const { characters } = await api.run("state", { timeline: "saved" });
    expect(characters.map(({ hp, maxHp }) => maxHp - hp)).toEqual([9, 4]);

    const seen = JSON.stringify([await player.run("log"), await player.run(`why ${hurt.ref}`)]);
    expect(seen).toContain("Bram takes 9");
    expect(seen).not.toMatch(/cinders|hazards/i);
  });
});

test("a forecast agrees with the odds of the table", async () => {
  const api = await onCinderfall();
  const { outcomes } = await api.run("forecast advance 2d --trials 400");
  const thrown = 1 - (1 - 0.2 / 6) ** 12;
  // Four standard errors.
  expect(Math.abs(outcomes["Thrown to Elemental Fire"].chance - thrown)).toBeLessThan(0.095);
  expect(Object.keys(outcomes)).toEqual(expect.arrayContaining(["Ilsa is hurt", "Bram is stunned", "Lost"]));
});
