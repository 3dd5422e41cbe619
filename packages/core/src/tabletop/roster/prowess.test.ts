import { expect, test } from "vitest";
import { saveAgainst } from "./prowess.ts";

const save = [
  "paralyzation, poison or death magic 7",
  "rod, staff or wand 11",
  "breath 13",
  "spell 12",
  "19",
];

test.each([
  ["breath weapon", 13],
  ["paralysis", 7],
  ["poison", 7],
  ["death", 7],
  ["wands", 11],
  ["magic", 12],
  ["petrification", 19],
])("a save versus %s is found on a sheet that words it otherwise", (against, needs) => {
  expect(saveAgainst({ save }, against)).toBe(needs);
});

test("a save of that very name comes first, and death magic is not magic", () => {
  expect(saveAgainst({ save: [...save, "poison 3"] }, "poison")).toBe(3);
  expect(saveAgainst({ save: ["death magic 7"] }, "magic")).toBeUndefined();
});
