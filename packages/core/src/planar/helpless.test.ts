import { expect, test } from "vitest";
import { ENGINE } from "../testing/engine.ts";
import { given, HERALDS } from "../testing/given.ts";

const astral = given(...HERALDS, "party set Heralds --plane Astral");
const met = astral.when('encounter replace Heralds --creature "Aerial servant"');

test.each(["stunned", "Asleep", "unconscious", '"in a maze"'])("whoever is %s can do nothing", (name) => {
  const scene = met.when(`condition add Ilsa ${name}`);
  for (const line of [
    "encounter evade Heralds",
    "cast Ilsa Fireball",
    'use Ilsa "Wand of Fire"',
    "astral missile Ilsa",
    "magic recover Ilsa",
    "travel astral Heralds --to Hades --by plane-shift",
  ])
    expect(scene.refusalOf(line).message, line).toMatch(/Ilsa is .*, and cannot/);
});

test("on the Astral, and only there, the paralysed can still flee", () => {
  const bound = met.when("condition add Ilsa paralysed");
  expect(bound.ask("lookup evasion Heralds").possible).toBe(true);
  expect(bound.refusalOf("cast Ilsa Fireball").message).toContain("is paralysed");
  const afoot = bound
    .when("party set Heralds --plane Hades")
    .when("encounter replace Heralds --creature Xorn");
  expect(afoot.ask("lookup evasion Heralds").reason).toBe("Ilsa is paralysed, and cannot flee.");
});

test("some conditions bar only some deeds", () => {
  const sick = met.when("condition add Ilsa nauseated");
  expect(sick.refusalOf("cast Ilsa Fireball").message).toContain("is nauseated");
  expect(sick.ask("lookup evasion Heralds").possible).toBe(true);
  expect(met.when("condition add Bram webbed").ask("lookup evasion Heralds").possible).toBe(false);
});

test("a death ends a sleep, and not a curse", () => {
  const slain = astral.when("condition add Bram asleep").when("condition add Bram cursed").when("slay Bram");
  expect(slain.character("Bram").conditions).toEqual(["cursed"]);
});

test("a party that is all stone has lost its fight, and nobody is slain", () => {
  const stone = astral
    .when("fight start Heralds --creature Xorn")
    .when("condition add Ilsa petrified")
    .when("condition add Bram petrified");
  expect(stone.story.at(-1)).toContain("defeated");
  expect(stone.when("fight auto Heralds").character("Bram").status).toBe("alive");
});

test("a missed check is not told as done", () => {
  const raised = astral
    .when("slay Ilsa")
    .when('cast Bram "Raise Dead" --target Ilsa', { "searcher-check": 90 });
  expect(raised.story.at(-1)).toBe("Chance of an astral searcher: missed");
});

test("no roll is named by a statement, which would read as its outcome", () => {
  const asks = /^(How|What|Where|Which|Who|Whether)\b|\b(that|when|where|until|and then)\b/;
  const states = /\b(is|are|has|held|holds|takes|comes|closes|answers|notices|fails|spares|strikes)\b/i;
  const abouts = ENGINE.rules.purposes.map(({ about }) => about);
  expect(abouts.filter((about) => states.test(about) && !asks.test(about))).toEqual([]);
});

test("hit points below 0 are plural", () => {
  expect(astral.when("damage Ilsa 42").story[0]).toContain("-1 hit points");
});
