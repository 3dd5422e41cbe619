import { expect, test } from "vitest";
import { inParts, inRound } from "./stages.ts";

function shareOf(report) {
  let share: number;
  report((done: number, total: number) => {
    expect(Number.isSafeInteger(total)).toBe(true);
    share = done / total;
  });
  return share;
}

test("each part has a share by its size", () => {
  const halfway = (index: number) =>
    shareOf((progress) => inParts(progress, [2, 0, 6], Number)[index][1](5, 10));
  expect([0, 1, 2].map(halfway)).toEqual([1 / 8, 2 / 8, 5 / 8]);
});

test("each round has half of what is left, however many there are", () => {
  const ended = (round: number) => shareOf((progress) => inRound(progress, round)(1000, 1000));
  expect([0, 1, 2, 2000].map(ended)).toEqual([1 / 2, 3 / 4, 7 / 8, 1]);
});
