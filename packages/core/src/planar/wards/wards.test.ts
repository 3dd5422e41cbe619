import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../../engine/time/game-time.ts";
import { stateOf } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { expectNear, run } from "../../testing/seeded-runs.ts";
import { CloserCame, HoleOpened } from "./events.ts";

const temple = given(
  ...HERALDS,
  "character set Bram --save-magic 11",
  "ward add Temple --spells 7 --caster Odo",
);
const rolled = (faces) => temple.when("advance 1d", faces).all(HoleOpened)[0];
const holeIn = (scene) => stateOf(scene.world, "dm").holes[0];
const planesOf = (scene) => ["Ilsa", "Bram"].map((name) => scene.party(scene.character(name).party).plane);

describe("Chart I", () => {
  test.each([
    ["--spells 0", [0, 0, 0]],
    ["--spells 2", [0, 0, 0]],
    ["--spells 3", [2, 0, 0]],
    ["--spells 7 --area 400", [20, 12, 9]],
    ["--spells 13 --area 200000", [14, 7, 4]],
    ["--spells 14", [90, 75, 64]],
    ["--spells 40", [99, 88, 76]],
  ])("for %s", (flags, [rift, door, warp]) => {
    expect(temple.ask(`lookup ward ${flags}`).percent).toEqual({ rift, door, warp });
  });

  test("is rolled in order each midnight, and the first to come up ends the day", () => {
    expect(rolled({ "rift-check": 21, "door-check": 13, "warp-check": 10 })).toBeUndefined();
    expect(rolled({ "rift-check": 21, "door-check": 13, "warp-check": 9 }).kind).toBe("warp");
    expect(rolled({ "rift-check": 21, "door-check": 12 }).kind).toBe("door");
    const days = temple.when("advance 2d", { "rift-check": [20, 20] });
    expect([days.all(HoleOpened).length, days.rolls("door-check").length]).toEqual([2, 0]);
  });

  test("gives seven spells a Rift, a Door and a Warp on 20%, 9.6% and 6.3% of days", () => {
    expect(temple.ask("lookup ward --spells 7").daily).toEqual({ rift: 0.2, door: 0.096, warp: 0.06336 });
    const { trials, outcomes } = run(given("ward add Temple --spells 7"), "advance 1d", 10_000);
    expectNear(outcomes["A Rift"], 0.2, trials);
    expectNear(outcomes["A Door"], 0.096, trials);
    expectNear(outcomes["A Warp"], 0.063, trials);
  });

  test("follows the ward as it is changed or lifted", () => {
    expect(
      temple.when("ward set Temple --spells 3").when("advance 1d").rolls("rift-check")[0].target.value,
    ).toBe(2);
    expect(temple.when("ward remove Temple").when("advance 1d").rolls("rift-check")).toEqual([]);
  });
});

describe("a hole", () => {
  test("opens at a minute of its own, for a d20 of rounds a spell", () => {
    const hole = rolled({ "rift-check": 1, "hole-time": 61, "hole-rounds": "1,2,3,4,5,6,7" });
    expect(hole).toMatchObject({ opensAt: DAY + 60 * MINUTE, closesAt: DAY + 88 * MINUTE });
  });

  test("reaches the elements only if it is more than a Rift, and the Prime from an Inner Plane", () => {
    expect([1, 2, 3].map((face) => rolled({ "rift-check": 1, "hole-plane": face }).to.name)).toEqual([
      "Ethereal",
      "Positive Material",
      "Negative Material",
    ]);
    expect(rolled({ "door-check": 1, "hole-plane": 6 }).to.name).toBe("Elemental Fire");
    const misty = given("ward add Keep --spells 5 --plane Ethereal").when("hole open Keep rift", {
      "hole-plane": 1,
    });
    expect(holeIn(misty).to).toBe("Prime Material");
  });

  test.each([
    [
      "Positive",
      { "warp-visit": 80, "warp-closer": 1 },
      "A ki-rin comes to close it, halfway through its time unless you choose sooner, and is no friend to Odo.",
    ],
    ["Negative", { "warp-visit": 80, "warp-closer": 7 }, "A lich comes"],
    ["Fire", { "warp-visit": 1 }, "A being from the Astral or an Outer Plane comes"],
    ["Fire", { "warp-visit": 81 }, "Each passage closes it 40%"],
  ])("that is a Warp to %s may draw somebody to close it", (plane, faces, last) => {
    expect(holeIn(temple.when(`hole open Temple warp --to ${plane}`, faces)).effects.at(-1)).toContain(last);
  });

  test("is kept from the players", () => {
    expect(stateOf(temple.when("hole open Temple door").world, "player")).toMatchObject({
      wards: [],
      holes: [],
      sites: [],
      parties: [{ openHoles: [] }],
    });
  });
});

describe("passing through", () => {
  test.each([
    ["rift", 60],
    ["door", 50],
    ["warp", 40],
  ])("closes a %s on %i or less, on whoever is next", (kind, chance) => {
    const open = temple.when(`hole open Temple ${kind} --to Ethereal`);
    const cut = open.when("hole enter Heralds Temple", { "hole-closes": chance });
    expect([...planesOf(cut), holeIn(cut).open]).toEqual(["Ethereal", "Prime Material", false]);
    const both = open.when("hole enter Heralds Temple", { "hole-closes": chance + 1 });
    expect(planesOf(both)).toEqual(["Ethereal", "Ethereal"]);
    expect(both.when("hole enter Heralds Temple").party("Heralds")).toMatchObject({
      plane: "Prime Material",
      site: "Temple",
    });
  });

  test.each([
    ["door", [8, 10]],
    ["warp", [11, 13]],
  ])("a %s pulls in whoever fails the save", (kind, saves) => {
    const near = temple
      .when(`hole open Temple ${kind} --to Air`)
      .when("hole approach Heralds Temple", { "hole-save": saves });
    expect(planesOf(near)).toEqual(["Prime Material", "Elemental Air"]);
  });

  test("one Warp in ten allows no save, and takes whole objects", () => {
    const great = temple.when("hole open Temple warp --to Air", { "warp-strength": 10, "warp-size": 300 });
    expect(holeIn(great).effects.join(" ")).toContain("27,000,000 cubic feet");
    const near = great.when("hole approach Heralds Temple");
    expect([...planesOf(near), ...near.rolls("hole-save")]).toEqual(["Elemental Air", "Elemental Air"]);
  });

  test("a monster that is pulled in is more hostile, and may close the hole", () => {
    const met = temple.when("hole open Temple door").when('hole admit Temple "a xorn"', { "hole-closes": 1 });
    expect(met.story).toEqual([expect.stringContaining("adds 35"), "The Door snaps shut"]);
  });
});

describe("a party at the site", () => {
  const there = temple.when("site visit Heralds Temple");
  const warp = (to, faces = {}, scene = there) =>
    scene.when(`hole open Temple warp --to ${to} --rounds 20`, { "warp-visit": 1, ...faces });
  const metBy = (scene) => scene.world.encounters[0];

  test.each([
    ["warp", "hostile"],
    ["rift", "neutral"],
  ])("meets what comes through a %s, which on 37 is %s", (kind, attitude) => {
    const met = there
      .when(`hole open Temple ${kind}`)
      .when('hole admit Temple "1d4 xorn"', { "encounter-number": 2, reaction: 37 });
    expect(metBy(met)).toMatchObject({ description: "2 xorn", reaction: { attitude } });
    expect(met.when("fight start Heralds").party("Heralds").fight.foes).toHaveLength(2);
  });

  test("meets what the far side's table gives, and no mere thing", () => {
    expect(metBy(warp("Fire").when("hole admit Temple", { "encounter-type": 20 })).creature).toBe("efreeti");
    expect(metBy(warp("Fire").when('hole admit Temple "a boulder" --thing'))).toBeUndefined();
  });

  test.each([
    ["Positive", ["ki-rin", "lesser-titan", "couatl", "angel"]],
    ["Negative", ["major-demon", "greater-devil", "vampire", "nightmare", "night-hag", "ghost", "lich"]],
  ])("meets whoever comes to close a Warp to the %s, halfway through it", (plane, creatures) => {
    const met = creatures.map((_, index) =>
      metBy(warp(plane, { "warp-closer": index + 1 }).when("advance 1h")),
    );
    expect(met).toMatchObject(creatures.map((creature) => ({ creature, metAt: 10 * MINUTE })));
  });

  test("meets it once, sooner if the DM closes the Warp, and not from elsewhere", () => {
    const closed = warp("Fire").when("hole close Temple");
    expect([metBy(closed).creature !== undefined, holeIn(closed).open]).toEqual([true, false]);
    expect(warp("Fire").when("advance 1h --stop").when("hole close Temple").all(CloserCame)).toEqual([]);
    expect(warp("Fire", {}, temple).when("advance 1h").all(CloserCame)).toEqual([]);
  });

  test.each([
    ["Odo", "helpful"],
    ["Ilsa", "neutral"],
  ])("finds it, where %s laid the spells, at best %s", (caster, attitude) => {
    const scene = warp("Positive", {}, there.when(`ward set Temple --caster ${caster}`));
    expect(metBy(scene.when("hole close Temple", { reaction: 100 })).reaction.attitude).toBe(attitude);
  });
});

test.each([
  ["hole approach Heralds Temple", "pulls at nobody", temple.when("hole open Temple rift")],
  ["hole enter Heralds Temple", "One opens on Day 2, 23:59", temple.when("advance 1d", { "rift-check": 1 })],
  [
    "hole enter Heralds Temple",
    "No hole is open",
    temple.when("hole open Temple rift").when("hole close Temple"),
  ],
  ["hole open Temple rift --to Fire", "leads to the Ethereal, the Positive", temple],
  ["ward add Pit --spells 5 --plane Hades", "not on Hades", temple],
  ["ward add Pit --spells=-1", "from 0 to 1,000", temple],
])("%s is refused: %s", (line, cause, scene) => expect(scene.refusalOf(line).message).toContain(cause));

test("a ward's caster and area can be unset", () => {
  const bare = temple
    .when("ward set Temple --area 500000")
    .when("ward set Temple --unset caster --unset area");
  expect(bare.world.wards).toEqual([{ ...temple.world.wards[0], caster: undefined }]);
  expect(bare.story[0]).toContain("Taken away: caster and area");
});
