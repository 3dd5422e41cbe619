import { describe, expect, test } from "vitest";
import { MINUTE } from "../../../engine/time/game-time.ts";
import { EncounterMet } from "../../../tabletop/encounters/encounters.ts";
import { given, HERALDS } from "../../../testing/given.ts";

const heralds = given(...HERALDS);
const on = (plane) => heralds.when(`party set Heralds --plane ${plane}`);
const GO = "travel ether Heralds";
const QUIET = { "encounter-check": [1, 1, 1] };
const targetsOf = (trip) =>
  trip.rolls("encounter-check").map(({ dice, target }) => `${dice} ${target.value}`);

describe("a trip of no stated length", () => {
  test("makes three checks of 20 on d20, takes no time, and tells the party of the plane that it reaches", () => {
    const trip = heralds.when(`${GO} --to Fire`, QUIET);
    expect(targetsOf(trip)).toEqual(Array(3).fill("1d20 20"));
    expect(trip.party("Heralds")).toMatchObject({ plane: "Elemental Fire", clock: 0, trip: null });
    expect(trip.story.at(-1)).toContain("The heat does no harm");
  });

  test("pauses in the ether at each encounter, or rolls through with --auto", () => {
    const paused = heralds.when(`${GO} --to Air`, { "encounter-check": [19, 20] });
    expect(paused.party("Heralds")).toMatchObject({ plane: "Ethereal", trip: { paused: true } });
    expect(paused.when("continue Heralds", { "encounter-check": 1 }).party("Heralds")?.plane).toBe(
      "Elemental Air",
    );
    expect(heralds.when(`${GO} --to Air --auto`).all(EncounterMet)).toHaveLength(3);
  });
});

test.each([
  ["Prime", "", "Ethereal", 1],
  ["Prime", "--to Air", "Elemental Air", 2],
  ["Prime", "--to Prime --through Earth", "Prime Material", 2],
  ["Prime", "--within Positive", "Positive Material", 1],
  ["Prime", "--to Air --crossings 2", "Elemental Air", 4],
  ["Ethereal", "--through Fire", "Ethereal", 0],
  ["Ethereal", "--to Prime", "Prime Material", 1],
  ["Air", "", "Ethereal", 1],
  ["Air", "--miles 5 --speed 100", "Elemental Air", 0],
  ["Air", "--within Air --to Earth", "Elemental Earth", 1],
  ["Negative", "--to Earth", "Elemental Earth", 2],
])("from %s, %j ends on %s, and risks the Cyclone %i times", (from, flags, plane, risks) => {
  const trip = on(from).when(`${GO} ${flags} --auto`);
  expect(trip.party("Heralds")?.plane).toBe(plane);
  expect(trip.rolls("cyclone-check")).toHaveLength(risks);
});

describe("a measured trip", () => {
  test.each([
    ["", 8800, 2, ["ethereal-encounters"]],
    ["--through Fire", 8800, 15, ["fire-encounters"]],
    ["--interface earth/air", 8800, 5, ["earth-encounters", "air-encounters"]],
    ["--within Positive", 7040, 4, ["positive-encounters"]],
    ["--within Negative", 7040, 4, ["negative-encounters"]],
    ["--within Air", 10_560, 30, ["air-encounters"]],
    ["--within Water", 5280, 30, ["water-encounters"]],
    ["--within Earth", 3520, 30, ["earth-encounters"]],
    ["--within Fire", 2640, 30, ["fire-encounters"]],
    ["--within Air --interface air/earth", 3520, 30, ["air-encounters", "earth-encounters"]],
  ])("%j goes at up to %i feet a minute, and is checked at %i%%", (flags, limit, chance, tables) => {
    const trip = heralds.when(`${GO} ${flags} --miles 20 --speed ${limit}`, {
      "encounter-check": [chance + 1, chance],
    });
    expect(targetsOf(trip)).toEqual([`1d100 ${chance}`, `1d100 ${chance}`]);
    expect(trip.all(EncounterMet)).toMatchObject([{ setting: { tables } }]);
    expect(heralds.refusalOf(`${GO} ${flags} --miles 20 --speed ${limit + 1}`).message).toContain(
      `--speed ${limit} or less`,
    );
    expect(heralds.ask(`lookup ether-travel ${flags}`)).toMatchObject({
      limitFeetPerMinute: limit,
      chancePerTenMiles: chance,
      tables,
    });
  });

  test.each([
    ["Ethereal", 100],
    ["Positive", 80],
    ["Air", 120],
    ["Water", 60],
    ["Earth", 40],
    ["Fire", 30],
  ])("an hour at the limit on %s covers %i miles", (plane, miles) => {
    expect(heralds.ask(`lookup ether-travel --within ${plane} --miles ${miles}`)).toMatchObject({
      seconds: 60 * MINUTE,
    });
  });

  test("stops where and when it meets something, and goes on from there", () => {
    const paused = heralds.when(`${GO} --miles 50 --speed 5280`, { "encounter-check": [3, 3, 2] });
    expect(paused.party("Heralds")).toMatchObject({ clock: 30 * MINUTE, reckoning: { trueMiles: 30 } });
    const done = paused.when("continue Heralds");
    expect(done.rolls("encounter-check")).toHaveLength(2);
    expect(done.party("Heralds")).toMatchObject({ clock: 50 * MINUTE, reckoning: { trueMiles: 50 } });
  });

  test("carries odd miles over to the next leg, and checks the last of them in proportion on leaving", () => {
    const first = heralds.when(`${GO} --miles 17 --speed 5280`);
    const second = first.when(`${GO} --miles 8 --speed 5280 --to Prime`);
    expect(targetsOf(first)).toEqual(["1d100 2"]);
    expect(targetsOf(second)).toEqual(["1d100 2", "1d1000 10"]);
    expect(targetsOf(second.when(`${GO} --miles 9 --speed 5280`))).toEqual([]);
  });

  test("obeys the DM's chance inside an element, and the DM's table for one that is passed through", () => {
    const own = heralds
      .when("option set elemental-encounter-chance 45")
      .when("plane encounters Fire --table astral-wanderers");
    expect(targetsOf(own.when(`${GO} --within Earth --miles 10 --speed 100`))).toEqual(["1d100 45"]);
    expect(own.ask("lookup ether-travel --through Fire")).toMatchObject({ tables: ["astral-wanderers"] });
  });
});

test("a party at rest is not checked", () => {
  expect(on("Fire").when("advance 30d").rolls("encounter-check")).toEqual([]);
});

test("a party returns to the world that it left, from an Inner Plane or from another world", () => {
  const away = given(
    ...HERALDS,
    "plane add Oerth --family prime",
    "party set Heralds --plane Oerth",
    `${GO} --to Air --auto`,
  );
  expect(away.when("return Heralds --auto").party("Heralds")?.plane).toBe("Oerth");
  const home = away.when(`${GO} --to Prime --auto`).when("return Heralds --auto");
  expect(home.party("Heralds")?.plane).toBe("Oerth");
  expect(home.refusalOf("return Heralds").message).toContain("nothing to return to");
  expect(on("Water").when("return Heralds --auto").party("Heralds")?.plane).toBe("Prime Material");
});

test.each(["earth/air", "Earth-Air", '"Elemental Earth and Elemental Air"', '"earth, air"'])(
  "--interface %s is understood",
  (pair) => {
    expect(heralds.when(`${GO} --interface ${pair}`).story).toContain(
      "The way lies along the interface of Elemental Earth and Elemental Air",
    );
  },
);

test.each([
  ["--to Water", "a large body of water"],
  ["--interface fire/air", "the rare places"],
])("%s says what it takes for granted", (flags, proviso) => {
  expect(heralds.when(`${GO} ${flags}`).story.join()).toContain(proviso);
});

test.each([
  ["Prime", "--miles 10 --speed 9000", "The speed limit on the Ethereal is 8,800 feet a minute"],
  ["Prime", "--interface fire/water", "Elemental Fire has no interface with Elemental Water"],
  ["Prime", "--interface positive/air", "The Positive Material has no interface"],
  ["Prime", "--interface earth", "takes two elements"],
  ["Prime", "--interface earth/aire", 'Did you mean "Air"?'],
  ["Prime", "--interface earth/air --within Fire", "Leave out --within"],
  ["Prime", "--through Positive", "Only an element"],
  ["Prime", "--through Air --space in-system", "only one of"],
  ["Prime", "--within Hades", "takes an Inner Plane"],
  ["Prime", "--miles 1000000000 --speed 8800", "would take 100,000,000 rolls"],
  ["Prime", "--miles 25000 --speed 1", "at most 3,650 days"],
  ["Prime", "--miles 10", "--speed"],
  ["Prime", "--speed 10", "--miles"],
  ["Prime", "--to Water --dry", "large body of water"],
  ["Prime", "--to Hades", "The way lies through the Prime Material and the Astral"],
  ["Astral", "--to Air", "The Astral does not touch the Ethereal"],
  ["Positive", "--within Negative", "The way lies through the Ethereal"],
  ["Negative", "--within Negative --to Earth", "does not touch Elemental Earth"],
  ["Air", "--to Air", "already"],
])("from %s, %s is refused", (from, flags, message) => {
  expect(on(from).refusalOf(`${GO} ${flags}`).message).toContain(message);
});
