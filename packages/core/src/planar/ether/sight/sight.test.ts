import { expect, test } from "vitest";
import { given, HERALDS } from "../../../testing/given.ts";

const table = given();

test.each([
  // The printed xorn and traveller, and the halfling.
  ["Earth --range 2000", 60],
  ["Ethereal --range 7000", 20],
  ["Earth --range 2000 --invisible 4m", 2.4],
  ["Ethereal --range 7000 --invisible 4m", 2],
  ["Earth --range 2000 --invisible 61m", 24],
  ["Ethereal --range 7000 --invisible 61m", 19],
  ["Ethereal --speed 1760 --size huge", 50],
  ["Ethereal --speed 1760 --size halfling", 0.5],
  // The edges of bands.
  ["Air --range 26400", 50],
  ["Air --range 26401", 20],
  ["Negative --range 52801", 0.5],
  ["Ethereal --range 0 --invisible 5m", 30],
  ["Ethereal --range 0 --invisible 20m1s", 60],
  ["Water --range 0 --invisible 9h", 64],
  ["Fire --speed 100 --size huge", 96],
  ["Water --speed 101 --size huge", 84],
  ["Air --speed 10561 --size huge", 5],
  // A still observer's 0.05% rounds up, but a moving one's 0.09% is cut off.
  ["Negative --range 52801 --invisible 10m", 0.1],
  ["Ethereal --speed 720 --size cat", 0.1],
  ["Negative --speed 2000 --size dragon", 0.1],
  ["Ethereal --speed 100 --size human --invisible 1m", 0.3],
  ["Ethereal --speed 5000 --size human --invisible 1m", 0],
  // What never shows across planes.
  ["Ethereal --range 10 --size star", 0],
  ["Ethereal --range 10 --size coin --into Ethereal", 100],
  ["Ethereal --range 10 --size lettering", 100],
  ["Ethereal --speed 10 --size lettering", 0],
  ["Positive --range 10", 0],
  ["Positive --range 10 --bright", 99],
  ["Positive --range 10 --into Ethereal", 99],
  ["Positive --speed 10 --size huge", 100],
  ["Positive --range 10 --bright --into Negative", 0],
  ["Positive --speed 10 --size huge --into Air", 0],
])("from %s the chance is %d%%", (flags, percent) => {
  expect(table.ask(`lookup ether-sight ${flags}`)).toMatchObject({ percent });
});

test("the chance is rolled in tenths on d1000, and not at all if there is none", () => {
  const line = "check ether-sight Earth --range 2000 --invisible 4m";
  expect(table.when(line, { "sight-check": 24 }).story.join()).toContain("It is seen");
  expect(table.when(line, { "sight-check": 25 }).story).toEqual(["It is not seen"]);
  expect(table.when("check ether-sight Fire --range 60000").rolls("sight-check")).toEqual([]);
});

test("from the Prime, a gazing monster has its own chance to notice, and anyone else the one that the DM gives", () => {
  expect(table.ask("lookup ether-notice medusa")).toMatchObject({ chance: 70 });
  expect(table.when("check ether-notice medusa", { "notice-check": 70 }).story.join()).toContain("petrify");
  expect(table.when("check ether-notice --chance 15", { "notice-check": 16 }).story).toEqual([
    "The traveller goes unnoticed",
  ]);
});

test.each([
  ["ether-sight Prime --range 10", "lookup ether-notice"],
  ["ether-sight Air --range 10 --into Hades", "Sight reaches only"],
  ["ether-sight Air", "Give --range"],
  ["ether-sight Air --speed 10", "Give --size"],
  ["ether-sight Air --speed 10 --size cat --range 5", "not both"],
  ["ether-notice lich", "Give --chance"],
])("check %s is refused", (words, message) => {
  expect(table.refusalOf(`check ${words}`).message).toContain(message);
});

test("Chart E's clock runs while a character is invisible on the Prime", () => {
  const chance = (scene) => scene.ask("lookup ether-sight Earth --range 2000 --character Ilsa").percent;
  const unseen = given(...HERALDS, "condition add Ilsa invisible --for 3h");
  const later = unseen.when("advance 61m");
  expect([unseen, later, later.when("condition add Ilsa invisible")].map(chance)).toEqual([2.4, 24, 24]);
  const ended = [later.when("advance 2h"), later.when("party set Heralds --plane Ethereal")];
  expect([...ended, ended[0].when("condition add Ilsa invisible")].map(chance)).toEqual([60, 60, 2.4]);
});

test.each(["cast Ilsa Invisibility", 'use Ilsa "Ring of Invisibility"', 'use Ilsa "Potion of Invisibility"'])(
  "%s starts that clock",
  (line) => {
    const later = given(...HERALDS, line, "advance 61m");
    expect(later.ask("lookup ether-sight Earth --range 2000 --character Ilsa").percent).toBe(24);
  },
);
