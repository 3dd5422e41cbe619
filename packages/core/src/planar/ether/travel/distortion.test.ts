import { describe, expect, test } from "vitest";
import { TimePassed } from "../../../engine/time/clocks.ts";
import { MINUTE } from "../../../engine/time/game-time.ts";
import { stateOf } from "../../../testing/engine.ts";
import { given, HERALDS } from "../../../testing/given.ts";
import { errorsUpTo } from "./distortion.ts";

const heralds = given(...HERALDS);
const NORTH = "travel ether Heralds --miles 100 --speed 5280 --interface earth/air";
const SHORT_AND_FAST = { "distance-check": 71, "speed-check": 66, "distance-error": 8, "speed-error": 5 };
const tripsOf = (scene, name) => scene.character(name)?.sheet.etherTrips;

describe("the printed example", () => {
  const trip = heralds.when(NORTH, SHORT_AND_FAST);

  test("goes 90 miles at 6,336 feet a minute, with nine checks", () => {
    expect(
      [...trip.rolls("distance-check"), ...trip.rolls("speed-check")].map(({ target }) => target?.value),
    ).toEqual([90, 95]);
    expect(trip.story).toContain("In truth it will be 90 miles (-10%) at 6,336 feet a minute (+20%)");
    expect(trip.party("Heralds")).toMatchObject({
      clock: 75 * MINUTE,
      reckoning: { believedMiles: 100, trueMiles: 90 },
    });
    expect(trip.rolls("encounter-check")).toHaveLength(9);
  });

  test("or goes long, for 120 miles", () => {
    const long = heralds.when(NORTH, { "distance-check": 71, "distance-error": 6 });
    expect(long.party("Heralds")?.reckoning).toMatchObject({ trueMiles: 120 });
  });

  test("seems to the party like 100 miles at 60 an hour, and nothing open says otherwise", () => {
    expect(trip.story).toContain("The Heralds reckon on having come 100 miles, in 1 hour 40 minutes");
    const open = [trip.events.filter(({ hidden }) => !hidden), stateOf(trip.world, "player")];
    expect(JSON.stringify(open)).not.toMatch(/\b90\b|6,?336/);
    expect(trip.all(TimePassed)).toHaveLength(1);
  });

  test("until it finds a landmark, in 1d20 + 3d6 minutes", () => {
    const fixed = trip
      .when("return Heralds --auto")
      .when("ether fix Heralds", { "fix-minutes": 4, "fix-delay": "1,2,3" });
    expect(fixed.story).toEqual([
      "The Heralds find a landmark in 10 minutes: 90 miles along, 10 miles short of the reckoning",
    ]);
    expect(fixed.events.at(-1)?.hidden).toBe(false);
    expect(fixed.party("Heralds")?.clock).toBe(85 * MINUTE);
    expect(fixed.party("Heralds")?.reckoning).toBeUndefined();
  });
});

test("errors add up over legs, and a party that is on course needs only the d20", () => {
  const twice = heralds.when(NORTH, SHORT_AND_FAST).when(NORTH, { "distance-check": 1, "distance-error": 7 });
  expect(twice.party("Heralds")?.reckoning).toMatchObject({ believedMiles: 200, trueMiles: 200 });
  expect(twice.when("ether fix Heralds", { "fix-minutes": 4 }).story).toEqual([
    "The Heralds find a landmark in 4 minutes: the reckoning was right",
  ]);
});

test("on the Positive a landmark must be within a mile, and the party on the ground", () => {
  const there = heralds.when("party set Heralds --plane Positive");
  for (const flags of ["", "--landmark 5281", "--landmark 10 --flying"]) {
    expect(there.refusalOf(`ether fix Heralds ${flags}`).message).toContain("within a mile");
  }
  expect(there.when("ether fix Heralds --landmark 5280").rolls("fix-minutes")).toHaveLength(1);
  expect(heralds.refusalOf("ether fix Heralds").message).toContain("in no doubt");
});

test.each([
  [30, [30, 20, 10, -10, -20, -30]],
  [15, [15, 10, -10, -15]],
  [5, [5, -5]],
])("an error of up to %i%% is one of %j", (most, faces) => {
  expect(errorsUpTo(most)).toEqual(faces);
});

test.each([
  ["--speed 100", 5, 50, 20, 40],
  ["--speed 101", 15, 60, 30, 50],
  ["--speed 720", 30, 70, 40, 65],
  ["--speed 721", 50, 80, 50, 80],
  ["--speed 5280", 70, 90, 60, 95],
  ["--speed 10560", 80, 90, 70, 95],
  ["--speed 10561", 90, 90, 80, 95],
  ["--speed 2000 --trips 30", 1, 20, 1, 20],
  ["--speed 2000 --trips 60", 1, 2, 1, 2],
  ["--speed 8800 --creature xorn", 1, 2, 1, 2],
  ["--speed 8800 --creature ki-rin", 0, 0, 0, 0],
  ['--speed 8800 --creature "minor demon"', 0, 0, 0, 0],
])("Chart G with %s", (flags, mostDistance, distanceChance, mostSpeed, speedChance) => {
  expect(heralds.ask(`lookup distortion ${flags}`)).toMatchObject({
    distance: { most: mostDistance, chance: distanceChance },
    speed: { most: mostSpeed, chance: speedChance },
  });
});

test("Chart G can be rolled without a trip", () => {
  expect(heralds.when("check distortion --speed 5280 --miles 100", SHORT_AND_FAST).story).toEqual([
    "In truth 90 miles (-10%) at 6,336 feet a minute (+20%), taking 1 hour 15 minutes",
  ]);
});

describe("the count of trips", () => {
  const MILE = "travel ether Heralds --miles 1 --speed 2000";

  test("goes up for everyone on leaving the Inner Planes, however many legs there were", () => {
    const inside = heralds.when("character set Bram --ether-trips 30").when(MILE).when(`${MILE} --to Air`);
    expect([tripsOf(inside, "Ilsa"), tripsOf(inside, "Bram")]).toEqual([undefined, 30]);
    const home = inside.when("return Heralds --auto");
    expect([tripsOf(home, "Ilsa"), tripsOf(home, "Bram")]).toEqual([1, 31]);
    expect(home.world.etherMiles).toEqual({});
  });

  test("needs a true mile, and a living traveller", () => {
    expect(
      tripsOf(heralds.when(`${MILE} --to Prime`, { "distance-check": 1, "distance-error": 6 }), "Ilsa"),
    ).toBeUndefined();
    expect(tripsOf(heralds.when("travel ether Heralds --to Prime --auto"), "Ilsa")).toBeUndefined();
    const moved = heralds.when(MILE).when("slay Bram").when("party set Heralds --plane Hades");
    expect([tripsOf(moved, "Ilsa"), tripsOf(moved, "Bram")]).toEqual([1, undefined]);
  });

  test("eases distortion by the navigator's own count", () => {
    const veteran = heralds.when("character set Bram --ether-trips 30");
    expect(veteran.when(MILE).rolls("distance-check")).toMatchObject([{ target: { value: 80 } }]);
    const led = veteran.when(`${MILE} --navigator Bram`, { "distance-check": 20, "distance-error": 1 });
    expect(led.party("Heralds")?.reckoning?.trueMiles).toBe(1.01);
    expect(veteran.when("slay Bram").refusalOf(`${MILE} --navigator Bram`).message).toContain(
      "living member",
    );
  });
});
