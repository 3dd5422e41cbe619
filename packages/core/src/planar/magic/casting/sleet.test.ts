import { expect, test } from "vitest";
import { given, HERALDS } from "../../../testing/given.ts";

const sleet = given(...HERALDS, "party set Heralds --plane Astral", 'cast Ilsa "Sleet Storm" --target Bram');
const hp = (scene, name = "Bram") => scene.character(name).hp;

test.each([
  ["cast Ilsa Fireball --target Bram --amount 6d6", 74],
  ['magic inflict "Wand of Fire" Bram --amount 6d6', 74],
  ["damage Bram 6d6+6 --spell Fireball", 74],
  ["save Bram --vs 2 --damage 6d6 --half --spell Fireball", 77],
  ["damage Bram 20 --spell Fireball", 60],
  ['damage Bram 6d6 --spell "Lightning Bolt"', 44],
])("in sleet, %s leaves %i of 80 hit points", (line, left) => {
  expect(hp(sleet.when(line))).toBe(left);
});

test("fire does its full damage outside the sleet, and once that has passed", () => {
  const blast = "save Heralds --vs 21 --damage 6d6 --spell Fireball";
  const both = sleet.when(blast);
  expect([hp(both), hp(both, "Ilsa"), hp(sleet.when("advance 1m").when(blast))]).toEqual([74, 5, 44]);
});

test("the mist blinds for 2 to 5 rounds, and shortens no other blindness", () => {
  const fire = "cast Ilsa Fireball --target Bram --amount 6d6";
  const misty = sleet.when(fire);
  const after = (scene, time) => scene.when(`advance ${time}`).character("Bram").conditions;
  expect(misty.story.join()).toContain("60 feet wide");
  expect([after(misty, "4m"), after(misty, "5m")]).toEqual([["blinded"], []]);
  expect(after(sleet.when("condition add Bram blinded").when(fire), "5m")).toEqual(["blinded"]);
});
