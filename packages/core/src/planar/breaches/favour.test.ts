import { describe, expect, test } from "vitest";
import { AttackWorked } from "../../tabletop/fights/events.ts";
import { given, HERALDS } from "../../testing/given.ts";

const atVent = given(
  ...HERALDS,
  'character set Bram --thac0 15 --ac 5 --attack "sword 1d8" --save 12',
  "damage Bram 20",
  "site add Vent",
  "site visit Heralds Vent",
);
const within = (trait, severity = "minor") =>
  atVent.when(`breach open Vent --severity ${severity} --trait ${trait} --duration 2d`);
const neededBy = (scene, line) => scene.when(line).all(AttackWorked)[0].needs;

describe("dead magic", () => {
  const CURE = 'cast Ilsa "Cure Light Wounds" --target Bram --amount 5';
  const dead = within("dead-magic");
  const hpAfter = (scene, line = CURE) => scene.when(line).character("Bram").hp;

  test.each(["minor", "severe", "complete"])("in a %s breach stops a cure", (severity) => {
    const cast = within("dead-magic", severity).when(CURE);
    expect([cast.character("Bram").hp, cast.story.join(" ").includes("Magic is dead here")]).toEqual([
      60,
      true,
    ]);
  });

  test("stops items, a spell's damage and regeneration, and holds in its demiplane", () => {
    expect(hpAfter(dead, 'use Bram "Potion of Healing" --amount 5')).toBe(60);
    expect(hpAfter(dead, "damage Bram 9 --spell Fireball")).toBe(60);
    expect(hpAfter(dead.when('item add Bram "Ring of Regeneration"'), "advance 1h")).toBe(60);
    expect(hpAfter(within("dead-magic", "complete").when("breach enter Heralds Vent --cross"))).toBe(60);
  });

  test("does not reach the edge, outlast the breach, or bind the DM", () => {
    const free = ["breach show Heralds Vent", "site leave Heralds", "breach close Vent"].map((line) =>
      hpAfter(dead.when(line)),
    );
    expect([...free, hpAfter(dead, `${CURE} --result works`)]).toEqual([65, 65, 65, 65]);
  });

  test("takes the plus from a weapon and from armour", () => {
    const needs = (scene) => {
      const fight = scene
        .when('item add Bram "Sword +2"')
        .when('item add Bram "Shield +1"')
        .when("fight start Heralds --creature medusa");
      return [neededBy(fight, "attack Bram Medusa"), neededBy(fight, "attack Medusa Bram --with snakes")];
    };
    expect([needs(atVent), needs(dead)]).toEqual([
      [8, 9],
      [10, 8],
    ]);
  });
});

describe("a minor breach of an element", () => {
  const [hot, damp] = [within("fire-dominant"), within("water-dominant")];
  const toSave = (scene, line) => scene.when(line).rolls("save")[0].target.value;

  test("gives its creatures a point to hit and to save", () => {
    const fights = [damp, hot].map((scene) => scene.when("fight start Heralds --creature salamander"));
    expect(fights.map((fight) => neededBy(fight, "attack Salamander Bram"))).toEqual([8, 7]);
    expect(fights.map((fight) => toSave(fight, "save Salamander"))).toEqual([14, 13]);
  });

  test("counts a character whose sheet gives that subtype", () => {
    const fiery = hot.when('character set Bram --field "Subtype: Fire"');
    expect([hot, fiery].map((scene) => toSave(scene, "save Bram"))).toEqual([12, 11]);
  });

  test("gives such a character a point on a d20 check, over or under, and on no other roll", () => {
    const fiery = (scene) => scene.when('character set Bram --field "Subtype: Fire"');
    const toMake = (scene, roll) => scene.when(`roll ${roll} --character Bram`).rolls("roll")[0].target.value;
    const rolls = ["d20+3 --vs 15", "d20 --under 9", "d100 --under 40"];
    expect(rolls.map((roll) => toMake(fiery(hot), roll))).toEqual([14, 10, 40]);
    expect([hot, fiery(damp)].map((scene) => toMake(scene, "d20 --vs 15"))).toEqual([15, 15]);
  });

  test.each([
    ["a hazard", "Prime", [], "check hazard web Bram", "hazard-save"],
    ["an eddy", "Positive", [], "ether eddy Bram", "eddy-save"],
    [
      "a Door",
      "Prime",
      ["ward add Vault --site Rift --spells 7", "hole open Vault --kind door"],
      "hole approach Heralds Vault --who Bram",
      "hole-save",
    ],
  ])("gives such a character a point to save against %s", (_, plane, before, line, purpose) => {
    const needs = (trait) =>
      given(
        ...HERALDS,
        'character set Bram --save 12 --field "Subtype: Fire"',
        `party set Heralds --plane ${plane}`,
        `site add Rift --plane ${plane}`,
        "site visit Heralds Rift",
        `breach open Rift --severity minor --trait ${trait} --duration 2d`,
        ...before,
      )
        .when(line)
        .rolls(purpose)[0].target.value;
    expect(["water-dominant", "fire-dominant"].map(needs)).toEqual([12, 11]);
  });

  test("gives such a leader a point to hold the silver cord", () => {
    const needs = (trait) =>
      given(
        ...HERALDS,
        'character set Ilsa --field "Subtype: Fire"',
        "travel astral Heralds --to Astral --by astral-spell",
        "site add Isle --plane Astral",
        "site visit Heralds Isle",
        `breach open Isle --severity minor --trait ${trait} --duration 2d`,
      )
        .when("astral cut-cord Heralds --resistance 100 --to-hit 1")
        .rolls("cord-save")[0].target.value;
    expect(["water-dominant", "fire-dominant"].map(needs)).toEqual([8, 7]);
  });

  test("makes a Stinking Cloud a point harder to bear, if it is of air", () => {
    const needs = (scene) =>
      scene.when("check hazard stinking-cloud Bram").rolls("hazard-save")[0].target.value;
    expect([hot, within("air-dominant")].map(needs)).toEqual([12, 13]);
  });

  test("makes its spells a point harder to save against, as a severe one does not", () => {
    const severe = within("air-dominant", "severe");
    const lightning = 'save Ilsa --spell "Lightning Bolt"';
    expect([toSave(hot, "save Ilsa --spell Fireball"), toSave(hot, lightning)]).toEqual([9, 8]);
    expect([toSave(within("air-dominant"), lightning), toSave(severe, lightning)]).toEqual([9, 8]);
  });
});
