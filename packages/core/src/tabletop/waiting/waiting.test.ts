import { describe, expect, test } from "vitest";
import { TimePassed } from "../../engine/time/clocks.ts";
import { DAY, HOUR, MINUTE } from "../../engine/time/game-time.ts";
import { comparer } from "../../engine/timelines/diff.ts";
import { LaterVisitNoted } from "../../planar/foundation/sites/events.ts";
import { ENGINE, stateOf } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";

const two = given(
  ...HERALDS,
  "character add Odo --hp 60",
  "character add Wren",
  "party add Wardens Odo Wren",
  "site add Vent",
);
const apart = two.when("advance 20d --party Heralds");
const BREACH = "breach open Vent --severity severe --trait timeless --radius 50 --duration 2d";

describe("advancing with --stop ends at", () => {
  const stopped = (scene, faces = {}) => scene.when("advance 30d --stop", faces).world.now;

  test("a breach's opening, and then at its closing", () => {
    const opened = two
      .when("site set Vent --candidate")
      .when("advance 30d --stop", { "breach-check": [9, 9, 1] });
    expect([opened.world.now, stopped(opened)]).toEqual([3 * DAY, 6 * DAY + MINUTE]);
  });

  test("the very minute of a hole", () => {
    expect(stopped(two.when("ward add Temple --spells 7"), { "rift-check": [99, 1], "hole-time": 61 })).toBe(
      2 * DAY + HOUR,
    );
  });

  test("a coma's end, or else the full time", () => {
    const slain = two.when("travel astral Heralds --to Astral --by astral-spell").when("slay Bram");
    expect(stopped(slain)).toBe(5 * DAY);
    expect(stopped(two)).toBe(30 * DAY);
  });
});

describe("a party that lags", () => {
  const played = two.when(`${BREACH} --date "Day 5"`).when("advance 20d --party Heralds");

  test("is named in the state, with how far", () => {
    expect(stateOf(apart.world, "player")).toMatchObject({
      furthestBehind: "Wardens",
      parties: [{ behindSeconds: 0 }, { behindSeconds: 20 * DAY }],
    });
    expect(stateOf(apart.when('advance --to "Day 21"').world, "dm").furthestBehind).toBeNull();
  });

  test("is told what was already played, and can stop there and enter", () => {
    expect(played.when("advance 10d --party Wardens").story).toEqual([
      "As already played, Vent has a severe breach (timeless), 50 feet in radius",
      "As already played, the breach at Vent is gone",
      "The Wardens reach Day 11, 00:00",
    ]);
    const there = played.when("advance 10d --party Wardens --stop");
    expect(there.when("breach enter Wardens Vent", { "breach-slip": [1, 1] }).party("Wardens")).toMatchObject(
      { plane: "Astral", clock: 4 * DAY },
    );
    expect(there.refusalOf("breach enter Heralds Vent").message).toContain("No breach is open");
  });

  test("gives the players no date but the last", () => {
    const { events } = played.when("site set Vent --candidate").when("advance 25d --party Wardens");
    expect(
      events.filter((event) => TimePassed.is(event) && !event.hidden).map(({ data }) => data.to),
    ).toEqual([25 * DAY]);
  });

  test("by over 90 days is told that the world has forgotten", () => {
    const long = played.when("advance 80d --party Heralds");
    expect(long.world.breaches).toEqual([]);
    expect(long.when("advance 1d --party Wardens").story[0]).toContain("over 90 days behind");
    expect(long.refusalOf("breach enter Wardens Vent").message).toContain("over 90 days behind");
  });

  test("gets the DM a warning at a site where another has been on a later date", () => {
    const visited = two
      .when("site visit Heralds Vent")
      .when("advance 20d --party Heralds")
      .when("site leave Heralds");
    const warnings = (scene, line) => scene.when(line).all(LaterVisitNoted);
    expect(warnings(visited, "site visit Wardens Vent")).toMatchObject([
      { by: { name: "Heralds" }, at: 20 * DAY },
    ]);
    expect(warnings(visited, "travel astral Wardens --to Hades --by plane-shift --from Vent")).toHaveLength(
      1,
    );
    expect(warnings(visited.when("advance 1h"), "site visit Wardens Vent")).toEqual([]);
  });

  test("wakes at the site where its bodies lay, with the same warning", () => {
    const away = apart
      .when("travel astral Wardens --to Hades --by astral-spell --from Crypt")
      .when("site visit Heralds Crypt");
    const home = away.when("return Wardens");
    expect([home.party("Wardens").site, home.all(LaterVisitNoted).length]).toEqual(["Crypt", 1]);
    expect(home.when("site add Crypt --candidate").world.sites).toHaveLength(2);
  });
});

describe("wounds", () => {
  const hurt = two.when("advance 20h").when("damage Bram 10");
  const after = (scene, time) => scene.when(`advance ${time}`).character("Bram").hp;

  test("heal a point for each full day, up to the sheet's", () => {
    expect(["23h", "1d", "4d", "30d"].map((time) => after(hurt, time))).toEqual([70, 71, 74, 80]);
    expect(after(hurt.when("advance 12h"), "12h")).toBe(71);
    expect(hurt.when("advance 4d --party Heralds").story).toEqual([
      "Bram has healed to 74 hit points",
      "The Heralds reach Day 5, 20:00",
    ]);
  });

  test("do not heal on another party's time, on the Astral, or in the dead", () => {
    expect(after(hurt, "5d --party Wardens")).toBe(70);
    expect(after(hurt.when("party set Heralds --plane Astral"), "2d")).toBe(70);
    expect(after(hurt.when("slay Bram"), "5d")).toBe(70);
  });

  test.each([
    ["minor --trait positive-dominant", 78],
    ["minor --trait negative-dominant", 72],
    ["severe --trait positive-dominant", 74],
  ])("heal in a breach that is %s to %i in four days", (kind, hp) => {
    expect(
      after(
        hurt.when(`breach open Vent --duration 5d --severity ${kind}`).when("site visit Heralds Vent"),
        "4d",
      ),
    ).toBe(hp);
  });
});

describe("parties", () => {
  test("split on the same date and at the same site", () => {
    const split = apart.when("site visit Wardens Vent").when("party split Wardens Scouts Wren");
    expect(split.party("Scouts")).toMatchObject({ members: ["Wren"], clock: 0, site: "Vent" });
  });

  test("merge once the one behind has lived through the wait", () => {
    for (const line of ["party merge Wardens Heralds", "party merge Heralds Wardens --wait"]) {
      const merged = apart.when("damage Odo 30").when(line);
      expect(stateOf(merged.world, "dm").parties).toMatchObject([
        { clock: 20 * DAY, members: { length: 4 } },
      ]);
      expect(merged.character("Odo").hp).toBe(50);
    }
  });

  test("exchange characters, even their only ones", () => {
    const swapped = apart.when("party leave Wren").when("party exchange Bram Odo --wait");
    expect(["Heralds", "Wardens"].map((name) => swapped.party(name).members)).toEqual([
      ["Ilsa", "Odo"],
      ["Bram"],
    ]);
  });

  test("retire, and their characters keep their date", () => {
    const retired = apart.when("party retire Heralds");
    expect(retired.party("Heralds")).toBeUndefined();
    expect(retired.refusalOf("party join Wardens Ilsa").message).toContain("cannot go back");
  });
});

test.each([
  ["1 month", 30],
  ["3 years", 1095],
  ["10y", 3650],
])("%s is %i whole days", (span, days) => {
  expect(two.when(`advance "${span}"`).world.now).toBe(days * DAY);
});

test("a diff speaks of sites, breaches, wards and holes, but not to a player", () => {
  const lines = [
    "site set Vent --candidate --recurring",
    BREACH,
    "ward add Temple --spells 3",
    "hole open Temple rift --rounds 5",
  ];
  const { world } = lines.reduce((scene, line) => scene.when(line), two);
  expect(
    comparer(ENGINE)
      .differences(two.world, world)
      .map(({ subject, b }) => `${subject}: ${b}`),
  ).toEqual([
    "Vent: 4% a day of a breach, again and again",
    "Vent: a severe breach (timeless), 50 feet in radius, from the Astral, until Day 3, 00:00",
    "Temple: 3 permanent spells: a Rift on 2% of days",
    "Temple: a Rift to the Negative Material on Day 1, 00:00, for 5 minutes",
  ]);
  expect(comparer(ENGINE, "player").differences(two.world, world)).toEqual([]);
});

test.each([
  ["advance -3d", "must be a length of time", two],
  ['advance "1000 years"', "at most 3,650 days", two],
  ["advance", "needs a DURATION", two],
  ['advance --to "Day 3"', "is at Day 21, 00:00, and cannot go back to Day 3", apart],
  ["party merge Heralds Wardens", "reached Day 21, 00:00, and cannot go back to Day 1, 00:00", apart],
  ["party exchange Odo Bram", "cannot go back to Day 1", apart],
  ["party exchange Bram Odo", "cannot go back to Day 1", apart],
  ["party exchange Ilsa Bram", "two different parties", two],
  ["party merge Heralds Wardens", "but the Wardens on Hades", two.when("party set Wardens --plane Hades")],
  ["party split Heralds All Ilsa Bram", "That is all of", two],
  ["party split Heralds Some Odo", "Odo is not in the Heralds", two],
  [
    "party split Heralds Some Bram",
    "one silver cord",
    two.when("travel astral Heralds --to Hades --by astral-spell"),
  ],
])("%s is refused: %s", (line, cause, scene) => expect(scene.refusalOf(line).message).toContain(cause));
