import { expect, test } from "vitest";
import { fastFaces } from "./fast-faces.ts";

/** A fair d20 exceeds this chi-squared once in a thousand trials. */
const SUSPICIOUS = 43.8;

test("a seed always gives the same faces, and all of its bits matter", () => {
  expect(d20s(7, 20)).toEqual(d20s(7, 20));
  const seeds = [0, 1, -1, 2 ** 32, 2 ** 52];
  expect(new Set(seeds.map((seed) => d20s(seed, 20).join())).size).toBe(seeds.length);
});

test("one seed's faces are even", () => {
  expect(chiSquared(d20s(1, 40_000))).toBeLessThan(SUSPICIOUS);
});

test("the first faces of neighbouring seeds are even", () => {
  expect(chiSquared(Array.from({ length: 40_000 }, (_, seed) => fastFaces(seed)(20)))).toBeLessThan(
    SUSPICIOUS,
  );
});

function d20s(seed: number, length: number): number[] {
  const nextFace = fastFaces(seed);
  return Array.from({ length }, () => nextFace(20));
}

function chiSquared(faces: readonly number[]): number {
  const expected = faces.length / 20;
  const counts = Array.from({ length: 20 }, (_, index) => faces.filter((face) => face === index + 1).length);
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}
