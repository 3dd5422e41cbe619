import { expect, test } from "vitest";
import { findTable } from "../../engine/tables/tables.ts";
import { EncounterMet } from "../../tabletop/encounters/encounters.ts";
import { ENGINE } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";

const heralds = given(...HERALDS);
const TO_ELYSIUM = "travel astral Heralds --to Elysium --by astral-spell";
const meet = (faces) => heralds.when(TO_ELYSIUM, { "encounter-check": 1, ...faces }).all(EncounterMet)[0];

test.each([
  ["astral-encounter-types", [60, 15, 15, 5, 4, 1]],
  ["astral-travel-methods", [70, 25, 4, 1]],
  ["astral-spell-users", [50, 45, 5]],
  ["psionic-races", [90, 5, 2, 2, 1]],
  ["psychic-wind", [12, 4, 3, 1]],
  ["astral-encounters", [4, 6, 3, 3, 6, 1, 1, 4, 9, 1, 1, 2, 5, 3, 6, 6, 2, 8, 3, 5, 12, 1, 5, 3]],
])("%s has the printed odds", (id, widths) => {
  expect(findTable(ENGINE.initialWorld, id).rows.map(({ min, max }) => max - min + 1)).toEqual(widths);
});

test.each([
  [1, "Daemon"],
  [60, "Daemon"],
  [61, "Aerial servant"],
  [76, "Basilisk"],
  [91, "Travellers using a spell"],
  [96, "Demigod"],
  [100, "Drifting treasure of little worth"],
])("type %i leads to a subtable that begins with: %s", (type, what) => {
  expect(meet({ "encounter-type": type, "encounter-creature": 1 }).what).toBe(what);
});

test.each([
  ["halfway", [20, 1]],
  ["beside an Outer Plane", [20, 20, 1]],
])("a Prime Material creature is rolled again %s", (_, checks) => {
  expect(meet({ "encounter-check": checks, "encounter-type": [76, 90, 61] }).what).toBe("Rakshasa");
});

test("it is rolled again while lost, and stands at the end of the way home", () => {
  const lost = { "wind-check": 1, "wind-effect": 13, "encounter-check": [20, 20, 1] };
  expect(meet({ ...lost, "encounter-type": [80, 61] }).what).toBe("Rakshasa");
  const home = heralds
    .when(TO_ELYSIUM)
    .when("return Heralds", { "encounter-check": [20, 20, 1], "encounter-type": 80 });
  expect(home.all(EncounterMet)).toMatchObject([{ what: "Medusa" }]);
});

test.each([1, 41, 53, 73, 87])("the Prime Material creature on %i can be struck back", (face) => {
  expect(meet({ "encounter-type": 80, "encounter-creature": face }).notes.join()).toContain("struck back");
});

test("a deity has a retinue, and no reaction is rolled", () => {
  const deity = meet({ "encounter-type": 99 });
  expect(deity.notes.join()).toContain("retinue");
  expect(deity.reaction).toBeUndefined();
});

test("a relic neither surprises nor pursues", () => {
  const met = heralds.when(TO_ELYSIUM, { "encounter-check": 1, "encounter-type": 100 });
  expect(met.rolls("surprise")).toEqual([]);
  expect(met.ask("lookup evasion Heralds")).toMatchObject({ possible: true });
});

test.each([
  [[3, 3], "nobody", 200],
  [[2, 3], "party", 20],
  [[3, 2], "them", 200],
  [[1, 1], "both", 20],
])("surprise rolls of %o catch %s, at %i yards", (surprise, surprised, distanceYards) => {
  expect(meet({ "encounter-type": 1, surprise, "encounter-distance": 20 })).toMatchObject({
    surprised,
    distanceYards,
  });
});

test("a creature's speed is given by its Intelligence", () => {
  expect(meet({ "encounter-type": 1, "encounter-creature": 54 }).notes[0]).toBe(
    "Night hag: medium, Int 15, NE, 450 feet a round.",
  );
});
