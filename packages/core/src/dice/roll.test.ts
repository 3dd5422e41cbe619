import { expect, test } from "vitest";
import { parseDice } from "./notation.ts";
import { diceIn, rollDice, sidesOfFaces } from "./roll.ts";

test.each([
  ["1d8+2d4-1", [7, 1, 3], 10, []],
  ["4d6kh3", [2, 5, 2, 6], 13, [2]],
  ["3d6dh1", [6, 1, 6], 7, [2]],
  ["2d6rr<3", [1, 2, 5, 3], 8, [0, 1]],
  ["2d6ro1", [1, 1, 4], 5, [0]],
  ["2d6!", [6, 6, 1, 3], 16, []],
  ["1d6ro1!", [1, 6, 1, 2], 8, [0, 2]],
  ["2d6!dl1", [6, 2, 3], 9, [1]],
  ["3d6rr1kl1", [4, 1, 2, 5], 2, [0, 1, 3]],
  ["4d10>=8", [8, 7, 10, 1], 2, []],
  ["2d66kh1", [2, 6, 4, 1], 41, [0, 1]],
  ["(1d4-4)/2", [1], -2, []],
  ["ceil((1d4-4)/2)", [3], 0, []],
  ["max(1d4,1d6)*10", [2, 5], 50, []],
  ["12", [], 12, []],
])("%s showing %j totals %i", (notation, faces, total, dropped) => {
  const unread = [...faces];
  expect(rollDice(parseDice(notation), () => unread.shift() ?? Number.NaN)).toEqual({
    faces,
    total,
    dropped,
  });
});

test("a Fate die draws three sides, and is stored as -1, 0 or 1", () => {
  expect(rollDice(parseDice("2dF"), (sides) => sides).faces).toEqual([1, 1]);
  expect(rollDice(parseDice("2dF"), () => 1).faces).toEqual([-1, -1]);
});

test.each(["1d6!", "1d6rr6"])("%s stops at the limit when the die never relents", (notation) => {
  expect(() => rollDice(parseDice(notation), () => 6)).toThrow("ran past 1,000 dice");
});

test("each stored face is traced to its die, past explosions", () => {
  const dice = parseDice("1d4!+1dF+1d66");
  expect(sidesOfFaces(dice, [4, 2, -1, 3, 5])).toEqual(["d4", "d4", "dF", "d6", "d6"]);
  expect(sidesOfFaces(dice, [])).toEqual([]);
  expect(() => sidesOfFaces(dice, [4, 2])).toThrow("not one roll");
  expect(() => sidesOfFaces(dice, [1, 0, 1, 1, 1])).toThrow("not one roll");
});

test("the dice of an expression are listed once each", () => {
  expect(diceIn(parseDice("d%+2d6+d66+4dF"))).toEqual(["d100", "d6", "dF"]);
});
