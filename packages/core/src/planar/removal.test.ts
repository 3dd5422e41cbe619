import { describe, expect, test } from "vitest";
import { comparer } from "../engine/timelines/diff.ts";
import { ENGINE, stateOf } from "../testing/engine.ts";
import { given, HERALDS } from "../testing/given.ts";

const heralds = given(...HERALDS);
const after = (...lines) => lines.reduce((scene, line) => scene.when(line), heralds);

const OGRE = "creature add Ogre --size large --int 7 --speed 90";
const PROJECTING = "travel astral Heralds --to Elysium --by astral-spell";
const BREACH = "--severity severe --duration 5d";

describe("what was added by mistake leaves no trace in the world", () => {
  test.each([
    ["character remove Brm", "Brm is removed from the campaign", "character add Brm", "item add Brm Rope"],
    [
      "character remove Brm",
      "Brm is removed from the campaign",
      "character add Brm",
      "party join Heralds Brm",
      "magic inflict Feeblemind Brm",
    ],
    ["site remove Mill", "Mill is removed from the sites", "site add Mill --chance 50"],
    ["ley remove Road", "The ley line Road is removed", "ley add Road --km 9 --known"],
    ["plane remove Faerie", "Faerie is removed from the planes", "plane add Faerie"],
    ["creature remove Ogre", "Ogre is removed from the bestiary", OGRE],
  ])("%s", (removal, told, ...mistakes) => {
    const scene = after(...mistakes, removal);
    expect(scene.story.at(-1)).toBe(told);
    expect(comparer(ENGINE).differences(heralds.world, scene.world)).toEqual([]);
    for (const role of ["dm", "player"])
      expect(stateOf(scene.world, role)).toEqual(stateOf(heralds.world, role));
    expect(scene.when(mistakes[0]).story).not.toEqual([]);
  });

  test("a party ends with its last character, and a spokesman's place falls to the leader", () => {
    const scene = after("ether demeanour Heralds --spokesman Bram --wealthy", "character remove Bram");
    expect(scene.story).toEqual(["Bram leaves the Heralds", "Bram is removed from the campaign"]);
    expect(Object.values(scene.world.demeanours)).toEqual([{ wealthy: true }]);
    expect(stateOf(scene.when("character remove Ilsa").world, "dm").parties).toEqual([]);
  });

  test("a site takes its past breaches with it", () => {
    const scene = after("site add Mill", `breach open Mill ${BREACH}`, "advance 9d", "site remove Mill");
    expect(stateOf(scene.world, "dm").breaches).toEqual([]);
  });

  test("a nexus lasts as long as two lines meet there", () => {
    const lines = ["A", "B", "C"].map((name) => `ley add ${name} --km 9`);
    const two = after(...lines, "ley cross A 1 B 2", "ley cross A 1 C 3", "ley remove A");
    expect(stateOf(two.world, "dm").nexuses).toMatchObject([{ description: "km 2 of B and km 3 of C" }]);
    expect(two.refusalOf("ley uncross B 3").message).toBe("There is no nexus at km 3 of B.");
    expect(two.when("ley uncross B 2").world.nexuses).toEqual([]);
  });

  test("the players hear nothing of a site, a line or a creature", () => {
    const scene = after("site add Mill", "ley add Road --km 9", OGRE);
    for (const line of ["site remove Mill", "ley remove Road", "creature remove Ogre"])
      expect(scene.when(line).events.filter(({ hidden }) => !hidden)).toEqual([]);
  });
});

test.each([
  ["character remove Bram", "The Heralds have left their bodies on the Prime Material", PROJECTING],
  ["site remove Mill", "The Heralds are there", "site add Mill", "site visit Heralds Mill"],
  ["site remove Mill", "left their bodies at Mill", "site add Mill", "site visit Heralds Mill", PROJECTING],
  ["site remove Mill", "The ward Attic is part of it", "ward add Attic --spells 3 --site Mill"],
  ["site remove Mill", "The breach at Mill is not over", "site add Mill", `breach open Mill ${BREACH}`],
  ["site remove Mill", "arranged at Mill for Day 9", "site add Mill", 'breach open Mill --date "Day 9"'],
  ["creature remove Ogre", 'encounter "Den" has it', OGRE, "encounter prepare Den --creature Ogre"],
  ["creature remove Ogre", "The Heralds are meeting it", OGRE, "encounter replace Heralds --creature Ogre"],
  ["creature remove Ogre", "has a row for it", OGRE, "table edit astral-encounters --row 1 --creature Ogre"],
  ...[
    ["The Heralds are there", "party set Heralds --plane Faerie"],
    ["The site Ring is there", "site add Ring --plane Faerie"],
    ["The ley line Road is in tune with it", "ley add Road --km 9 --joins Faerie"],
    ["Annwn is said to touch it", "plane add Annwn --touches Faerie"],
    ["Ogre is native to it", `${OGRE} --native Faerie`],
    ["It has an encounter table", "plane encounters Faerie --table astral-encounters"],
    ["The breach at Mill", "site add Mill", `breach open Mill --from Faerie ${BREACH}`],
  ].map(([cause, ...lines]) => ["plane remove Faerie", cause, "plane add Faerie", ...lines]),
  ["plane remove Elysium", "Elysium is built in"],
  ['creature remove "night hag"', "is built in"],
  ["ley set A --km 4", "a nexus at km 5", "ley add A --km 9", "ley add B --km 9", "ley cross A 5 B 1"],
  ["ley set A --plane Limbo", "a nexus", "ley add A --km 9", "ley add B --km 9", "ley cross A 5 B 1"],
  ["ward set Attic --site Pit", "Spells tear", "ward add Attic --spells 3", "site add Pit --plane Hades"],
])("%s is refused: %s", (line, cause, ...before) => {
  expect(after(...before).refusalOf(line).message).toContain(cause);
});

test("a character on a trip stays until it is over", () => {
  const paused = heralds.when(PROJECTING, { "encounter-check": 1 });
  expect(paused.refusalOf("character remove Bram").message).toContain(
    "Bram cannot be removed yet. The Heralds are on a trip, bound for Elysium.",
  );
});

describe("a correction", () => {
  test("gives a ley line another length and plane, and a ward another site", () => {
    const scene = after(
      "ley add Road --km 90",
      "ley set Road --km 9 --plane Limbo",
      "site add Mill",
      "ward add Attic --spells 3",
      "ward set Attic --site Mill",
      "site remove Attic",
    );
    expect(stateOf(scene.world, "dm")).toMatchObject({
      leyLines: [{ km: 9, plane: "Limbo" }],
      sites: [{ name: "Mill" }],
    });
  });

  test("renames an item without telling its secret", () => {
    const scene = after("item add Bram Swrod --plus -1 --secret", "item set Swrod --name Sword");
    expect(scene.story).toEqual(["Swrod is now called Sword"]);
    expect(scene.world.items).toMatchObject([{ name: "Sword", plus: -1, believed: { magical: false } }]);
  });

  test("renames a creature, and its plural with it", () => {
    const { creatures } = after(OGRE, "creature set Ogre --name Troll").world;
    expect(creatures.at(-1)).toMatchObject({ name: "Troll", plural: "Trolls" });
  });

  test("renames a plane wherever it is named, and changes its kind while nothing needs it", () => {
    const added = after("plane add Fearie --touches Limbo", "plane set Fearie --family prime");
    expect(added.world.planes.at(-1)).toEqual(expect.not.objectContaining({ touches: expect.anything() }));
    const scene = added
      .when("site add Mill")
      .when(`breach open Mill --from Fearie ${BREACH}`)
      .when("plane set Fearie --name Faerie");
    expect(scene.story).toEqual(["Fearie is now called Faerie"]);
    expect(stateOf(scene.world, "dm").breaches).toMatchObject([{ from: "Faerie" }]);
    expect(scene.refusalOf("plane set Faerie --family outer").message).toContain("The breach at Mill");
  });
});

test("a breach is closed by its name, though another is arranged at its site", () => {
  const scene = after(
    "character add Odo",
    "party add Scouts Odo",
    "site add Mill",
    `breach open Mill ${BREACH}`,
    "advance 1d --party Heralds",
    "advance 9d --party Scouts",
    'breach open Mill --date "Day 30"',
  );
  const [open, planned] = stateOf(scene.world, "dm").unfinishedBreaches;
  expect(stateOf(scene.world, "player").unfinishedBreaches).toEqual([]);
  const closed = scene.when(`breach close --breach "${open.name}"`);
  expect(closed.story).toEqual(["The breach at Mill recedes, and is gone"]);
  expect(stateOf(closed.world, "dm").unfinishedBreaches).toEqual([planned]);
  expect(closed.refusalOf(`breach close --breach ${open.id}`).message).toContain("is over");
  expect(scene.refusalOf(`breach close --breach ${open.id} --party Scouts`).message).toContain(
    "not open on Day 10",
  );
  expect(
    stateOf(scene.when(`breach close Mill --breach ${planned.id}`).world, "dm").unfinishedBreaches,
  ).toEqual([open]);
});
