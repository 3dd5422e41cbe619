import { describe, expect, test } from "vitest";
import { readInput } from "../../engine/catalogue/entry.ts";
import { findCommand } from "../../engine/play/decide.ts";
import { findTable } from "../../engine/tables/tables.ts";
import { DAY } from "../../engine/time/game-time.ts";
import { comparer } from "../../engine/timelines/diff.ts";
import { planCharacters, writeCharacters } from "../../tabletop/sheet-files/characters.ts";
import { ENGINE, stateOf } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { expectNear, run } from "../../testing/seeded-runs.ts";
import { LeyLineLapsed, LeyLineWoke } from "./line-events.ts";
import { ControlLost } from "./ride-events.ts";

const land = given(
  ...HERALDS,
  "character set Ilsa --focus 15 --planar-viewing 10",
  "ley add Road --km 40 --joins Limbo --joins Hades",
  "ley add Spine --km 100",
  "ley add Far --km 9",
  "ley cross Road 3 Spine 50",
);
const master = land.when("character set Ilsa --focus 35");
const RIDE = "travel ley Heralds --line Road";
const difficulties = (scene, flags) =>
  scene.ask(`ley odds Heralds --line Road ${flags}`).checks.map(({ difficulty }) => difficulty);
const planesOf = (scene) =>
  stateOf(scene.world, "dm").parties.map(({ members, plane }) => `${members} ${plane}`);
const flung = master.when(`${RIDE} --km 3`, {
  "ley-control": [1, 1, 1],
  "ley-mishap": [8, 20],
  "ley-transit": 30,
  "ley-plane": 1,
});

describe("control", () => {
  test("by a viewer who has not recovered is allowed, and said to be so", () => {
    expect(flung.when(`${RIDE} --km 1`).story[0]).toContain("in control at +45, though still prone");
  });

  test("is beyond a viewer whom a mishap has knocked out, as casting is", () => {
    const out = land
      .when("character set Ilsa --focus 1")
      .when(`${RIDE} --km 1`, { "ley-control": 1, "ley-mishap": [10, 1] });
    expect(out.refusalOf(`${RIDE} --km 1`).message).toMatch(/is unconscious.*ley recover Ilsa unconscious/);
    expect(out.refusalOf("cast Ilsa Sleep").message).toContain("is unconscious");
    expect(out.when("ley recover Ilsa").when("cast Ilsa Sleep").story[0]).toContain("casts Sleep");
  });

  test("is harder by distance, company, each line at a nexus and a turn", () => {
    expect(difficulties(master, "--km 4")).toEqual([27, 29, 51, 33]);
    expect(difficulties(master, "--turn Spine --km 2 --back --mounts 1 --wagons 1")).toEqual([
      33, 35, 62, 39, 41,
    ]);
    expect(difficulties(master.when("ley cross Far 9 Road 3"), "--km 3")).toEqual([27, 29, 61]);
    expect(difficulties(master.when("ley lapse Spine"), "--km 3")).toEqual([27, 29, 31]);
  });

  test("follows the options, and still meets every nexus", () => {
    const eased = master.when("option set ley-moderate 10").when("option set ley-km-per-check 10");
    expect(difficulties(eased, "--km 25")).toEqual([35, 15, 17, 19]);
  });

  test("is rolled each kilometre in no time, with every modifier shown, and a tie holds", () => {
    const ride = master.when(`${RIDE} --turn Spine --km 1 --back`, { "ley-control": [1, 1, 11, 1] });
    expect(ride.story[3]).toBe("Km 3 of Road: 22 moderate + 6 distance + 3 company + 20 nexus + 5 turn = 56");
    expect(ride.party("Heralds")).toMatchObject({ clock: 0, ley: { line: "Spine", km: 49 } });
  });

  test("has the exact chance that is shown beforehand", () => {
    // Ilsa needs 2, 4, 6 and 8 on the die.
    const byHand = 0.95 * 0.85 * 0.75 * 0.65;
    expect(land.ask("ley odds Heralds --line Far --km 4").chance).toBeCloseTo(byHand, 12);
    const { trials, outcomes } = run(land, "travel ley Heralds --line Far --km 4", 3000);
    expectNear(outcomes.Arrives, byHand, trials);
    expect(land.ask("ley odds Heralds --line Road --km 30")).toMatchObject({
      chance: 0,
      checks: { length: 3 },
    });
  });

  test("starts afresh from where it was lost", () => {
    const fallen = land.when(`${RIDE} --km 2`, { "ley-control": [2, 3] });
    expect(fallen.all(ControlLost)).toMatchObject([{ km: 2, margin: 1 }]);
    expect(fallen.ask("ley odds Heralds --line Road --km 1 --back").checks).toMatchObject([
      { place: "km 1 of Road", difficulty: 27 },
    ]);
  });
});

describe("a mishap", () => {
  const fall = (faces, flags = "", scene = land) =>
    scene.when(`${RIDE} --km 1 ${flags}`, { "ley-control": 1, ...faces });

  test("is one of ten conditions, nine amounts of damage, or a transit roll", () => {
    const results = Array.from({ length: 20 }, (_, index) => {
      const scene = fall({ "ley-mishap": [1, index + 1] });
      const { conditions, hp } = scene.character("Bram");
      return conditions[0] ?? (80 - hp || scene.rolls("ley-transit")[0].target.value);
    });
    expect(results.join()).toBe(
      "crippled +1,dazed,deaf,distracted,exhausted,fatigued,feared,prone,stunned,unconscious,6,10,12,20,18,30,24,40,30,16",
    );
  });

  test("has its row's effects befall only the rider who rolled it", () => {
    const scene = fall(
      { "ley-mishap": [1, 2] },
      "",
      land.when('table edit ley-mishaps --row 2 --effect "damage 5"'),
    );
    expect(["Ilsa", "Bram"].map((name) => scene.character(name).hp)).toEqual([41, 75]);
  });

  test("is rolled for each mount and wagon, and for a sheet with no hit points", () => {
    const odo = land.when("character add Odo").when("party join Heralds Odo");
    const { story } = fall({ "ley-mishap": [2, 2, 11, 19, 8] }, "--mounts 1 --wagons 1", odo);
    expect(story.slice(-3)).toEqual(["Odo: 6 damage", "Mount 1: 30 damage", "Wagon 1: Prone"]);
  });

  test("cripples again and again, until the DM clears it", () => {
    const twice = fall({ "ley-mishap": [1, 2] }, "", fall({ "ley-mishap": [1, 2] }));
    expect(["Ilsa", "Bram"].map((name) => twice.character(name).conditions)).toEqual([
      ["crippled +2"],
      ["dazed"],
    ]);
    expect(twice.when("ley recover Ilsa").character("Ilsa").conditions).toEqual([]);
  });

  test("at a nexus risks transit for all past a margin of 10, or by option always", () => {
    const transits = (scene, face) =>
      scene
        .when(`${RIDE} --km 3`, { "ley-control": [20, 20, face], "ley-mishap": [8, 8] })
        .rolls("ley-transit")
        .map(({ target }) => target.value);
    expect(transits(land, 16)).toEqual([]);
    expect(transits(land, 15)).toEqual([31, 31]);
    expect(transits(land.when("option set ley-transit any"), 16)).toEqual([31, 31]);
  });

  test("makes one party for each plane that people are flung to", () => {
    const to = (planes) => fall({ "ley-transit": [15, 15], "ley-plane": planes });
    expect(planesOf(to([1, 1]))).toEqual(["Ilsa,Bram Limbo"]);
    expect(planesOf(to([1, 2]))).toEqual(["Ilsa Limbo", "Bram Hades"]);
    expect(planesOf(fall({ "ley-transit": [16, 15] }))).toEqual(["Ilsa Prime Material", "Bram Hades"]);
  });
});

describe("a rescue", () => {
  test("is 55 out and 42 back, with 3 for each extra", () => {
    expect(flung.party("Bram's party").ley).toMatchObject({ line: "Road", km: 3, astray: true });
    expect(flung.ask("ley rescue-odds Bram --mounts 1")).toMatchObject({ outward: 0.4, back: 0.9 });
    const reached = flung.when("ley rescue Bram", { "ley-control": 10 });
    const leftOut = ({ world }) => stateOf(world, "dm").inapplicable[world.parties.at(-1).id];
    expect(leftOut(flung).filter((name) => name.startsWith("ley re"))).toEqual(["ley return"]);
    expect(leftOut(reached).filter((name) => name.startsWith("ley re"))).toEqual(["ley rescue"]);
    expect(planesOf(reached)).toEqual(["Ilsa,Bram Limbo"]);
    const home = reached.when("return Heralds");
    expect(home.rolls("ley-control")[0].target.value).toBe(45);
    expect(home.party("Heralds")).toMatchObject({ plane: "Prime Material", ley: { km: 3, astray: false } });
  });

  test("that fails leaves the rescuer where they were, with a mishap", () => {
    const failed = flung.when("ley rescue Bram", { "ley-control": 9, "ley-mishap": 3 });
    expect([planesOf(failed), failed.character("Ilsa").conditions]).toEqual([
      planesOf(flung),
      ["prone", "deaf"],
    ]);
    const stuck = flung
      .when("ley rescue Bram")
      .when("ley return Heralds --wagons 2", { "ley-control": 5, "ley-mishap": [2, 2, 2, 2] });
    expect(planesOf(stuck)).toEqual(["Ilsa,Bram Limbo"]);
  });

  test("can be made alone, days later, and ends with the party whole", () => {
    const later = flung
      .when("character add Odo")
      .when("party join Heralds Odo")
      .when("advance 2d --party Heralds");
    const reached = later.when("ley rescue Bram --alone", { "ley-control": 10 });
    expect(planesOf(reached)).toEqual(["Odo Prime Material", "Bram,Ilsa Limbo"]);
    const back = reached.when(`ley return "Bram's party"`);
    expect(back.story.at(-1)).toBe("The Heralds are there too");
    expect(back.when(`party merge "Bram's party" Heralds`).party("Heralds")).toMatchObject({
      clock: 2 * DAY,
      members: ["Odo", "Bram", "Ilsa"],
    });
  });
});

describe("a line", () => {
  const tidal = land
    .when('ley wake Far --date "Day 3" --for 2d --every 5d')
    .when('ley lapse Far --date "Day 9"');
  const timesOf = (scene, type) => scene.events.filter(type.is).map(({ gameTime }) => gameTime / DAY);

  test("wakes and lapses by its times", () => {
    const weeks = tidal.when("advance 20d");
    expect([timesOf(weeks, LeyLineLapsed), timesOf(weeks, LeyLineWoke)]).toEqual([[4, 8], [7]]);
    expect(stateOf(weeks.world, "dm").leyLines[2].spans).toEqual([
      { startsAt: 0, endsAt: 4 * DAY },
      { startsAt: 7 * DAY, endsAt: 8 * DAY },
    ]);
  });

  test("is active or not on a party's own date", () => {
    const ahead = tidal
      .when("character add Odo")
      .when("party add Wardens Odo")
      .when("advance 20d --party Wardens");
    expect(ahead.when("travel ley Heralds --line Far --km 1").party("Heralds").ley.km).toBe(1);
    expect(
      ahead.when("advance 5d --party Heralds").refusalOf("travel ley Heralds --line Far --km 1").message,
    ).toContain("It wakes on Day 8");
  });

  test("is unknown to the players until it is ridden, and its times and planes stay so", () => {
    expect(stateOf(land.world, "player").leyLines).toEqual([]);
    expect(stateOf(flung.world, "player")).toMatchObject({
      leyLines: [{ name: "Road", joins: [], spans: [] }],
      nexuses: [],
    });
    expect(stateOf(flung.when("ley set Spine --known").world, "player").nexuses).toHaveLength(1);
  });
});

test.each([
  [`${RIDE} --km 1`, "Road is not active", land.when("ley lapse Road")],
  [`${RIDE} --turn Far --km 1`, "Road does not meet Far", land],
  [`${RIDE} --km 41`, "runs only 40 km onward", land],
  [`${RIDE} --km 1 --viewer Bram`, "no Planar Viewing", land],
  [`${RIDE} --km 1`, "Only a Planar Viewer", land.when("party leave Ilsa")],
  [`${RIDE} --km 1`, "and Road is on the Prime", land.when("party set Heralds --plane Hades")],
  ["ley rescue Bram", "Road is not active", flung.when("ley lapse Road")],
  ["ley return Heralds", "Road is not active", flung.when("ley rescue Bram").when("ley lapse Road")],
  ["ley rescue Bram", "cannot go back to Day 1", flung.when("advance 1d --party Bram")],
  ["ley remove Road", "Bram's party is astray from km 3 of Road", flung],
  ["ley return Heralds", "No ley line has flung", land],
  ["ley cross Road 41 Far 1", "only 40 km long", land],
  ["ley cross Road 5 Road 9", "cannot cross itself", land],
  ["ley wake Far --for 2000000y", "at most 1,000,000 years", land],
  ["ley wake Far --every 3d", "needs a shorter --for", land],
])("%s is refused: %s", (line, cause, scene) => expect(scene.refusalOf(line).message).toContain(cause));

test("a date that a program gives in seconds has the same limit", () => {
  const input = { line: "Far", date: Number.MAX_SAFE_INTEGER, for: "2d" };
  expect(() => readInput(findCommand(ENGINE, "ley wake"), input, land.world)).toThrow(
    "at most 1,000,000 years",
  );
});

describe("among the other rules", () => {
  test("a row that spells out its rule's dice is reworded with them", () => {
    const edited = land.when("table edit ley-mishaps --row 11 --rule-dice 9d6");
    expect(edited.ask("table show ley-mishaps").rows[10].text).toBe("9d6 damage");
  });

  test("a mishap can be the DM's own, and a bare rule gets its dice", () => {
    const edited = land
      .when("table edit ley-mishaps --range 1 --text Hiccups")
      .when("table edit ley-mishaps --range 2 --text Scorched --rule damage");
    const [hiccups, scorched] = findTable(edited.world, "ley-mishaps").rows;
    expect(hiccups).toEqual({ min: 1, max: 1, text: "Hiccups" });
    expect(scorched.effect).toEqual(findTable(land.world, "ley-mishaps").rows[10].effect);
  });

  test("advancing with --stop ends at a line's lapse", () => {
    expect(land.when("ley add Brief --km 5 --for 4d").when("advance 30d --stop").world.now).toBe(4 * DAY);
  });

  test("a diff speaks of a line, but not to a player", () => {
    const { world } = land.when("ley add Lane --km 5");
    expect(comparer(ENGINE).differences(land.world, world)).toMatchObject([
      { subject: "Lane", b: "5 km on the Prime Material" },
    ]);
    expect(comparer(ENGINE, "player").differences(land.world, world)).toEqual([]);
  });
});

test("the planes that a line joins can be unset", () => {
  const loose = land.when("ley set Road --unset joins");
  expect(loose.world.leyLines[0]).toEqual({ ...land.world.leyLines[0], joins: [] });
  expect(loose.story[0]).toContain("Taken away: planes joined");
});

test("a roster's file holds a character's focus", () => {
  const exported = writeCharacters(given("character add Ada --focus 22").world, "csv");
  expect(planCharacters(given().world, exported).rows).toMatchObject([{ input: { focus: 22 } }]);
});
