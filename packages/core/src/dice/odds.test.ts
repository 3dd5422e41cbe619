import { expect, test } from "vitest";
import { parseDice } from "./notation.ts";
import { type Odds, oddsOf } from "./odds.ts";

test("each total has its chance, and the chances of reaching and of not passing it", () => {
  expect(odds("2d2")).toEqual({
    min: 2,
    max: 4,
    mean: 3,
    meanFraction: "3",
    outcomes: [
      { total: 2, chance: 0.25, atLeast: 1, atMost: 0.25 },
      { total: 3, chance: 0.5, atLeast: 0.75, atMost: 0.75 },
      { total: 4, chance: 0.25, atLeast: 0.25, atMost: 1 },
    ],
    unlisted: 0,
  });
});

test.each([
  ["1d6-5", -4, 1, "-3/2"],
  ["4d6kh3", 3, 18, "15869/1296"],
  ["2d6ro<=2", 2, 12, "25/3"],
  ["5d10>=8", 0, 5, "3/2"],
  ["2d66", 22, 132, "77"],
  ["100d6", 100, 600, "350"],
  ["10d100", 10, 1000, "505"],
  ["1000d6", 1000, 6000, "3500"],
  ["2d4!*10-1d6", 14, null, "379/6"],
  ["1d6rr1!", 2, null, "5"],
  ["2d6!!", 2, null, "42/5"],
  ["10d10!>=8", 10, null, "550/7"],
  ["1d6e1", 2, null, "21/5"],
  ["8d6min2", 16, 48, "88/3"],
  ["1d6max3", 1, 3, "5/2"],
  ["{1d8,1d6}kh1", 1, 8, "251/48"],
  ["1d6*1.5", 1, 9, "5"],
])("%s runs from %i to %s, with a mean of %s", (notation, min, max, meanFraction) => {
  expect(odds(notation)).toMatchObject({ min, max, meanFraction });
});

test("counts beyond the largest number still give chances", () => {
  const { mean, outcomes } = odds("1000d6");
  expect(mean).toBeCloseTo(3500, 9);
  expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
});

test("the best and the worst halves of a large pool add up to all of it", () => {
  expect(odds("20d20kh10").mean + odds("20d20kl10").mean).toBeCloseTo(210, 10);
});

test("a die that explodes on several faces reaches a total by each of them", () => {
  // 5 is 3 and 2, or 4 and 1. 7 is 3, 3 and 1.
  expect(
    odds("1d4!>=3")
      .outcomes.slice(0, 6)
      .map(({ total, chance }) => [total, chance * 64]),
  ).toEqual([
    [1, 16],
    [2, 16],
    [4, 4],
    [5, 8],
    [6, 4],
    [7, 1],
  ]);
});

test("an exploding die never stops on a multiple of its sides", () => {
  expect(odds("1d4!").outcomes.slice(2, 4)).toMatchObject([
    { total: 3, chance: 1 / 4 },
    { total: 5, chance: 1 / 16, atLeast: 1 / 4 },
  ]);
});

test.each(["1d2!", "10d6!", "3d6ro1!", "1d6!*1d4!", "d6!+d8!+d10!+d12!"])(
  "%s is listed down to a negligible tail",
  (notation) => {
    const { outcomes, unlisted, mean } = odds(notation);
    expect(unlisted).toBeGreaterThan(0);
    expect(unlisted).toBeLessThan(1e-9);
    expect(outcomes.reduce((sum, { chance }) => sum + chance, unlisted)).toBeCloseTo(1, 12);
    expect(outcomes.reduce((sum, { total, chance }) => sum + total * chance, 0)).toBeCloseTo(mean, 5);
  },
);

test.each([
  ["max(1d6!,3)", "cannot be given exactly"],
  ["1d6!/2", "cannot be given exactly"],
  ["4d6!kh3", "cannot be given exactly"],
  ["10-1d6!", "no lowest total"],
  ["1d6!-1d6!", "no lowest total"],
])("the odds of %s are refused: %s", (notation, words) => {
  expect(() => odds(notation)).toThrow(words);
});

test.each(["1000d1000000", "500d100kh250", "1d10000*1d10000", "100d1000!"])("%s is too large", (notation) => {
  expect(() => odds(notation)).toThrow(expect.objectContaining({ kind: "too-large" }));
});

function odds(notation: string): Odds {
  return oddsOf(parseDice(notation));
}
