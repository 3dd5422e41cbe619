import { expect, test, vi } from "vitest";
import { type Hmac, keyedFaces } from "./keyed-faces.ts";

test("faces come from the words of each block in turn", () => {
  const hmac = vi
    .fn<Hmac>()
    .mockReturnValueOnce(block(0, 1, 2, 3, 4, 5, 6, 0x100))
    .mockReturnValue(block(19));
  const nextFace = keyedFaces(hmac, "secret", 3, "trip/7/wind");
  expect(Array.from({ length: 9 }, () => nextFace(20))).toEqual([1, 2, 3, 4, 5, 6, 7, 17, 20]);
  expect(hmac.mock.calls).toEqual([
    ["secret", "3\ntrip/7/wind\n0"],
    ["secret", "3\ntrip/7/wind\n1"],
  ]);
});

test("only the words that would bias a die are discarded", () => {
  const hmac: Hmac = () => block(2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5);
  expect(keyedFaces(hmac, "secret", 0, "roll")(6)).toBe(6);
  expect(keyedFaces(hmac, "secret", 0, "roll")(8)).toBe(8);
});

function block(...words: readonly number[]): string {
  return words
    .map((word) => word.toString(16).padStart(8, "0"))
    .join("")
    .padEnd(64, "0");
}
