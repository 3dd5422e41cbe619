import { describe, expect, test } from "vitest";
import { Alignment } from "../../../tabletop/roster/alignment.ts";
import { given, HERALDS } from "../../../testing/given.ts";

const heralds = given(...HERALDS, "character set Ilsa --alignment CN");
const inEther = heralds.when("party set Heralds --plane Ethereal");
const through = (element) => heralds.when(`travel ether Heralds --through ${element} --auto`);
const meet = (scene, creature, faces = {}) =>
  scene.when(`encounter replace Heralds --creature "${creature}"`, faces);
const reactionOf = (scene) => scene.world.encounters[0].reaction;

describe("Chart A", () => {
  const pairs = Alignment.literals.flatMap((one) => Alignment.literals.map((other) => [one, other]));

  test.each([
    [12, "hostile"],
    [13, "neutral"],
    [67, "neutral"],
    [68, "helpful"],
  ])("CN meeting NG on %i is %s", (reaction, attitude) => {
    expect(reactionOf(meet(inEther, "angel", { reaction })).attitude).toBe(attitude);
  });

  test.each([
    [47, "hostile"],
    [48, "neutral"],
    [100, "neutral"],
  ])("and, passing through an element, on %i is %s", (reaction, attitude) => {
    expect(reactionOf(meet(through("Fire"), "angel", { reaction }))).toMatchObject({
      attitude,
      reason: expect.stringContaining("48-102"),
    });
  });

  test("adds nothing for a party that is bodily in the element", () => {
    expect(
      reactionOf(meet(heralds.when("party set Heralds --plane Fire"), "angel", { reaction: 13 })).attitude,
    ).toBe("neutral");
  });

  test("reads the same both ways, and passing through rules out aid in 44 of its 81 cells", () => {
    for (const [one, other] of pairs) {
      expect(heralds.ask(`lookup reaction ${one} ${other}`).result).toBe(
        heralds.ask(`lookup reaction ${other} ${one}`).result,
      );
    }
    const unaided = pairs.filter(
      ([one, other]) => heralds.ask(`lookup reaction ${one} ${other} --trespassing`).helpful === 0,
    );
    expect(unaided).toHaveLength(44);
  });

  test("can be looked up and rolled by itself", () => {
    expect(heralds.ask("lookup reaction CN NG --charisma 10")).toMatchObject({
      hostile: 2,
      neutral: 55,
      helpful: 43,
    });
    expect(heralds.when("check reaction CN NG --charisma 10", { reaction: 58 }).story).toEqual(["Helpful"]);
  });

  test("counts an unread side as neutral, and asks for an alignment that the sheet lacks", () => {
    const met = meet(inEther, "angel");
    expect(reactionOf(met.when("encounter react Heralds --veiled")).reason).toContain("N meeting NG");
    expect(reactionOf(met.when("encounter react Heralds --unread")).reason).toContain("CN meeting N:");
    expect(reactionOf(met.when("encounter react Heralds --alignment LE")).reason).toContain("CN meeting LE");
    expect(reactionOf(met.when("encounter react Heralds --spokesman Bram")).reason).toMatch(
      /A, N meeting NG.*character set Bram --alignment/,
    );
  });

  test("adds Charisma to the roll, except for fiends and deities", () => {
    const charming = inEther.when("ether demeanour Heralds --charisma 20");
    expect(reactionOf(meet(charming, "angel", { reaction: 48 })).attitude).toBe("helpful");
    expect(reactionOf(meet(charming, "minor demon", { reaction: 36 })).attitude).toBe("hostile");
    expect(reactionOf(meet(charming, "platinum dragon", { reaction: 14 })).attitude).toBe("hostile");
  });
});

describe("Chart C", () => {
  const chanceOf = (scene) => scene.rolls("reaction")[0].target.value;

  test("a few who look poor and weak have a 40% chance that a hungry neutral beast is hostile", () => {
    const attitudes = [40, 41].map(
      (reaction) => reactionOf(meet(inEther, "thought eater", { "hunger-check": 50, reaction })).attitude,
    );
    expect(attitudes).toEqual(["hostile", "neutral"]);
    expect(heralds.ask("lookup hostility N --hungry").working).toEqual([
      "Chart C, N: poor 2 + weak 4 + few 17 + hungry 17 = 40%.",
    ]);
  });

  test("is for Intelligence 4 or less", () => {
    expect(reactionOf(meet(inEther, "aerial servant")).reason).toContain("Chart C");
    expect(
      reactionOf(meet(inEther.when('creature set "aerial servant" --int 5'), "aerial servant")).reason,
    ).toContain("Chart A");
  });

  test("adds 35 only for passing through the beast's own plane", () => {
    expect(["Air", "Earth"].map((element) => chanceOf(meet(through(element), "aerial servant")))).toEqual([
      59, 24,
    ]);
  });

  test("goes by the party's demeanour, and by what the DM says of one meeting", () => {
    const met = meet(
      inEther.when("ether demeanour Heralds --wealthy").when("ether demeanour Heralds --powerful"),
      "thought eater",
    );
    expect(chanceOf(met)).toBe(15 + 1 + 17 + 1);
    expect(chanceOf(met.when("encounter react Heralds --no-wealthy --hungry"))).toBe(2 + 1 + 17 + 17);
  });

  test("counts six as many", () => {
    const grown = (names) =>
      names.reduce(
        (scene, name) => scene.when(`character add ${name}`).when(`party join Heralds ${name}`),
        inEther,
      );
    expect(
      [
        ["A", "B", "C"],
        ["A", "B", "C", "D"],
      ].map((names) => chanceOf(meet(grown(names), "thought eater"))),
    ).toEqual([24, 8]);
  });

  test("stops at 100%, and can be rolled by itself", () => {
    expect(heralds.ask("lookup hostility CE --wealthy --hungry --trespassing")).toMatchObject({
      chance: 100,
      working: [expect.stringContaining("166%")],
    });
    expect(heralds.when("check hostility LG", { reaction: 6 }).story).toEqual(["Hostile"]);
  });
});

test.each([
  [inEther, "encounter react Heralds", "no encounter in hand"],
  [meet(heralds, "lich"), "encounter react Heralds", "only on the Inner Planes"],
  [inEther.when("encounter replace Heralds --description Mist"), "encounter react Heralds", "check reaction"],
  [inEther, "ether demeanour Heralds", "Say what to change"],
  [inEther.when("character add Odo"), "ether demeanour Heralds --spokesman Odo", "Odo is not in the Heralds"],
])("refusal %#: $1", (scene, line, message) => {
  expect(scene.refusalOf(line).message).toContain(message);
});

test("part of a demeanour can be unset", () => {
  const plain = inEther
    .when("ether demeanour Heralds --spokesman Bram --charisma 10 --wealthy")
    .when("ether demeanour Heralds --unset spokesman --unset charisma");
  expect(Object.values(plain.world.demeanours)).toEqual([{ wealthy: true }]);
  expect(plain.story[0]).toContain("wealthy and weak. Taken away: spokesman and Charisma");
});
