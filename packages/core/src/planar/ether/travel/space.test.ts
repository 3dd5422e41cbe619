import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../../engine/time/game-time.ts";
import { given, HERALDS } from "../../../testing/given.ts";

const heralds = given(...HERALDS, "plane add Centauri --family prime");
const TO_THE_STAR = "travel ether Heralds --light-years 4.4 --to Centauri --auto";
const TO_THE_MOON = "travel ether Heralds --space in-system --miles 186000 --to Centauri --auto";

test("4.4 light years take 160.60 days, not the printed 160.64, and 0.01° misses by 4.50 billion miles", () => {
  const flight = heralds.ask("lookup space-travel --light-years 4.4");
  expect(flight).toMatchObject({ miles: 25_809_062_400_000, seconds: 13_875_840, missChance: 90 });
  expect(flight.result).toContain("160.6 days");
  expect(flight.leastMissMiles / 1e9).toBeCloseTo(4.5, 2);
});

test("it takes 14.9 days to leave a solar system", () => {
  expect(heralds.ask("lookup space-travel --miles 4000000000").seconds / DAY).toBeCloseTo(14.9, 1);
});

test("a flight makes three encounter checks, and risks the Cyclone once more for the system that it reaches", () => {
  const trip = heralds.when(TO_THE_STAR, { "encounter-check": [1, 1, 1] });
  expect(trip.party("Heralds")).toMatchObject({ plane: "Centauri", clock: 13_875_840 });
  expect(trip.rolls("encounter-check")).toHaveLength(3);
  expect(trip.rolls("cyclone-check")).toHaveLength(3);
  expect(trip.rolls("distance-check")).toEqual([]);
});

test("its midpoint check falls halfway, out of reach of the Prime's monsters", () => {
  const paused = heralds.when("travel ether Heralds --light-years 4.4", {
    "encounter-check": [1, 20],
    "encounter-type": [6, 43],
  });
  expect(paused.party("Heralds")).toMatchObject({ clock: 13_875_840 / 2, encounter: { what: "Ghost" } });
});

test("a bad heading leaves the party in space, unless it still strikes the world's air", () => {
  const near = heralds.when(TO_THE_MOON, { "angle-check": 90, "angle-error": 30 });
  expect(near.party("Heralds")).toMatchObject({ plane: "Centauri", clock: MINUTE });
  const wide = heralds.when(TO_THE_MOON, { "angle-check": 90, "angle-error": 31 });
  expect(wide.party("Heralds")).toMatchObject({
    plane: "Ethereal",
    reckoning: { truth: "0.31° off the heading, and 1,006 miles wide of the mark" },
  });
  expect(wide.rolls("cyclone-check")).toHaveLength(1);
});

test("a party in space has to fly home", () => {
  const adrift = heralds.when("travel ether Heralds --space in-system --miles 186000 --auto");
  const [cause, offer] = adrift.refusalOf("return Heralds").message.split("silvercord ");
  expect(cause).toContain("out in space");
  const home = adrift.when(offer.replace(/N$/, "186000 --auto"));
  expect(home.party("Heralds")).toMatchObject({ plane: "Prime Material", clock: 2 * MINUTE });
});

test("the heading can be rolled without a trip, and experience steadies it", () => {
  const line = "check space-travel --miles 186000 --trips 10";
  expect(heralds.when(line, { "angle-check": 71 }).story).toEqual(["The heading is true"]);
  expect(heralds.when(line, { "angle-check": 70 }).story.join()).toContain(
    "1° off the heading, and 3,247 miles wide",
  );
});

test.each([
  ["--space in-system --miles 10 --speed 982080001", "186,000 miles a minute"],
  ["--light-years 1 --speed 600000000000", "1,860,000 miles a second"],
  ["--space in-system --light-years 1", "use --space interstellar"],
  ["--light-years 101", "at most 3,650 days"],
  ["--light-years 0", "a number above 0"],
  ["--light-years 1 --miles 1", "not both"],
  ["--light-years 1 --within Air", "Leave out --within"],
])("%s is refused", (flags, message) => {
  expect(heralds.refusalOf(`travel ether Heralds ${flags}`).message).toContain(message);
});
