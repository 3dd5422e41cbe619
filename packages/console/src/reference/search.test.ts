import { expect, test } from "vitest";
import { searched } from "./search.ts";

const INDEX = [
  "spell:Delayed Blast Fireball",
  "spell:Fireball",
  "spell:Magic Sword",
  "item:Cursed Sword",
  "item:Sword",
].map((item) => ({ item, title: item.split(":")[1], note: "", about: "" }));

test.each([
  ["fireball", ["spell:Fireball", "spell:Delayed Blast Fireball"]],
  ["fireb", ["spell:Fireball", "spell:Delayed Blast Fireball"]],
  ["+1 sword", ["item:+1 Sword", "item:+1 Cursed Sword"]],
  ["cursed sword -2", ["item:-2 Cursed Sword"]],
  ["+3 longsword", ["item:+3 longsword"]],
  ["frog", []],
])("a search for %s", (search, items) => {
  expect(searched(INDEX, search).map(({ item }) => item)).toEqual(items);
});
