import { describe, expect, test } from "vitest";
import { EncounterMet } from "../../../tabletop/encounters/encounters.ts";
import { AttackWorked } from "../../../tabletop/fights/events.ts";
import { given, HERALDS } from "../../../testing/given.ts";

const heralds = given(...HERALDS, "character set Ilsa --move 120", "character set Bram --move 90");
const on = (plane) => heralds.when(`party set Heralds --plane ${plane}`);
const meet = (scene, faces) => scene.when("encounter check Heralds --certain", faces).all(EncounterMet)[0];
const replace = (scene, creature, faces) =>
  scene.when(`encounter replace Heralds --creature ${creature}`, faces);
const detailsOf = (scene) => scene.party("Heralds").encounter.details.join(" ");

test.each([
  ["Ethereal", 19, "Djinni"],
  ["Ethereal", 69, "8 lammasu"],
  ["Ethereal", 98, "6 xorn"],
  ["Ethereal", 53, "6 human travellers"],
  ["Air", 28, "Aerial servant"],
  ["Air", 41, "2 djinn"],
  ["Air", 63, "Platinum dragon, attended by 5 more"],
  ["Air", 85, "5 human travellers"],
  ["Earth", 83, "2 xorn"],
  ["Earth", 12, "Earth elemental of 24 hit dice, with a court of 5"],
  ["Water", 67, "Water weird"],
  ["Fire", 14, "Chromatic dragon, attended by 5 more"],
  ["Fire", 40, "Noble efreeti"],
  ["Positive", 1, "Living crystal of 24 hit dice"],
  ["Positive", 997, "An evil intruder of the DM's choosing"],
  ["Negative", 21, "6 shadows"],
])("on %s, %i with the highest dice is %s", (plane, face, description) => {
  expect(meet(on(plane), { "encounter-type": face })?.description).toBe(description);
});

test.each([
  [25, 8],
  [26, 12],
  [51, 16],
  [98, 16],
  [99, 20],
])("an elemental on %i has %i hit dice, and is alone", (face, hitDice) => {
  expect(meet(on("Fire"), { "encounter-type": 43, "hit-dice": face })).toMatchObject({
    number: 1,
    description: `Fire elemental of ${hitDice} hit dice`,
  });
});

test("either side of an interface can supply what is met", () => {
  const between = heralds.when("travel ether Heralds --interface earth/water --auto");
  const sides = [1, 2].map((side) => meet(between, { "encounter-side": side, "encounter-type": 100 })?.what);
  expect(sides).toEqual(["Xorn", "Water weird"]);
});

describe("a monster that gazes in from the Prime", () => {
  test.each([
    [11, 40],
    [6, 50],
    [49, 60],
    [77, 70],
  ])("on %i notices the party %i%% of the time", (face, chance) => {
    const notesOn = (roll) =>
      meet(on("Ethereal"), { "encounter-type": face, "notice-check": roll })?.notes.join();
    expect(notesOn(chance)).toContain("sure to petrify");
    expect(notesOn(chance + 1)).toContain("has not noticed");
  });

  test("is rolled again for a party that is bodily in an element", () => {
    expect(meet(on("Air"), { "encounter-type": [29, 82] })?.what).toBe("Ghost");
    const passing = heralds.when("travel ether Heralds --through Air --auto");
    expect(meet(passing, { "encounter-type": 29 })?.what).toBe("Basilisk");
  });
});

test("nine in ten are experienced travellers, and some beings never err", () => {
  expect(detailsOf(replace(on("Ethereal"), "xorn", { "experience-check": 90 }))).toContain(
    "experienced traveller",
  );
  expect(detailsOf(replace(on("Ethereal"), "xorn", { "experience-check": 91 }))).toContain(
    "new to these planes",
  );
  expect(replace(on("Ethereal"), "djinni").rolls("experience-check")).toEqual([]);
});

describe("evasion", () => {
  const evasionAt = (flags, faces = {}) =>
    heralds
      .when(`travel ether Heralds --miles 10 ${flags}`, {
        "encounter-check": 1,
        "encounter-type": 100,
        ...faces,
      })
      .ask("lookup evasion Heralds");

  test("needs a party at rest to be strictly faster on foot", () => {
    const resting = on("Ethereal");
    expect(replace(resting, "xorn").ask("lookup evasion Heralds").possible).toBe(false);
    expect(replace(resting, "lich").ask("lookup evasion Heralds").possible).toBe(true);
  });

  test("goes by travelling speed on the way", () => {
    expect([evasionAt("--speed 90").possible, evasionAt("--speed 91").possible]).toEqual([false, true]);
  });

  test("fails against what comes out of an element at the faster plane's limit", () => {
    expect(evasionAt("--speed 8800 --through Earth")).toMatchObject({
      possible: false,
      reason: expect.stringContaining("against 8,800"),
    });
    expect(evasionAt("--speed 8800 --through Air").reason).toContain("against 10,560");
    expect(evasionAt("--speed 8800 --through Air", { "encounter-type": 29 }).possible).toBe(true);
  });
});

describe("undead", () => {
  test("cannot be met on the Positive", () => {
    expect(on("Positive").refusalOf("encounter replace Heralds --creature ghost").message).toContain(
      "Undead cannot enter",
    );
  });

  test.each([
    ["lich", "regenerates 3 hit points a round, and comes and goes freely"],
    ["wraith", "regains the Prime if it touches a living being"],
    ['"groaning spirit"', "does not regenerate"],
  ])("on the Negative, a %s", (creature, remark) => {
    const details = detailsOf(replace(on("Negative"), creature));
    expect(details).toContain("cannot drain the living, and silver does not harm it");
    expect(details).toContain(remark);
  });
});

test.each([
  ["descending", 18],
  ["ascending", 18],
])("a living crystal fights at the armour class that was rolled, %s", (armour, needs) => {
  const fight = given(
    ...HERALDS,
    'character set Bram --thac0 10 --attack "sword 1d8"',
    "party set Heralds --plane Positive",
  )
    .when(`option set armour-class ${armour}`)
    .when("encounter check Heralds --certain", { "encounter-type": 1, "crystal-armour": 7 })
    .when("fight start Heralds");
  expect(fight.when("attack Bram foes").all(AttackWorked)[0].needs).toBe(needs);
  expect(fight.refusalOf("fight join Heralds --creature lich").message).toContain("Undead cannot enter");
});
