import { expect, test } from "vitest";
import { startsOf } from "./ley-layout.ts";

const lines = ["A", "B", "C", "Alone"].map((name) => ({ name }));
const nexus = (kms) => ({ points: Object.entries(kms).map(([line, km]) => ({ line, km })) });

test("lines that cross are slid until their crossings line up, and none starts left of the edge", () => {
  const starts = startsOf(lines, [nexus({ B: 1, C: 0 }), nexus({ A: 2, B: 5 })]);
  expect(Object.fromEntries(starts)).toEqual({ A: 3, B: 0, C: 1, Alone: 0 });
});

test("a loop of lines keeps the first crossings straight", () => {
  const starts = startsOf(lines, [nexus({ A: 4, B: 0 }), nexus({ A: 6, C: 0 }), nexus({ B: 9, C: 1 })]);
  expect(Object.fromEntries(starts)).toEqual({ A: 0, B: 4, C: 6, Alone: 0 });
});
