import { expect, test } from "vitest";
import { regrouped, withFlagsGuessed, withFlagsMended, withNamesInPlace } from "./loose-words.ts";

const entryOf = (positionals, kinds) => ({
  positionals,
  fields: Object.fromEntries(Object.entries(kinds).map(([key, kind]) => [key, { kind }])),
});
const namesFor = (key) => ({ party: ["Heralds"], to: ["Elysium"] })[key] ?? [];

test.each(["—secret", "–Secret", "-secret", "--secrt"])("%s is read as --secret", (word) => {
  expect(withFlagsMended(["a", "secret", "—", word])).toEqual(["a", "secret", "—", "--secret"]);
});

test.each([
  [entryOf(["party"], { party: "name", xp: "integer" }), "Heralds 500 xp", ["Heralds", "--xp=500"]],
  [
    entryOf(["duration"], { duration: "duration", party: "name" }),
    "Heralds 2 hours",
    ["2 hours", "--party=Heralds"],
  ],
  [entryOf(["party"], { party: "name", to: "name" }), "Heralds Elysium", ["Heralds", "--to=Elysium"]],
  [entryOf(["text"], { text: "text", party: "name" }), "Heralds rest", ["Heralds rest"]],
  [
    entryOf(["dice"], { dice: "text", for: "text", vs: "integer" }),
    "d20 for save vs poison vs 12",
    ["d20", "--for", "save vs poison", "--vs", "12"],
  ],
])("a line is regrouped as it was meant: %#", (entry, line, words) => {
  expect(regrouped(entry, withFlagsGuessed(entry, line.split(" "), namesFor))).toEqual(words);
});

test.each([
  ["7 Heralds", "Heralds 7"],
  ["2d6 + 1 heralds --secret", "heralds 2d6 + 1 --secret"],
  ["Heralds 7", "Heralds 7"],
  ["7 --by Heralds", "7 --by Heralds"],
])("a name is moved to its own place: %s", (line, meant) => {
  const entry = { positionals: ["party", "amount"] };
  expect(withNamesInPlace(entry, line.split(" "), namesFor).join(" ")).toBe(meant);
});
