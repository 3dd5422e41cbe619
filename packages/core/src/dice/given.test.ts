import { expect, test } from "vitest";
import { readGiven } from "./given.ts";
import { parseDice } from "./notation.ts";

test.each([
  ["1d20+2", "17", [17], 19],
  ["2d8", "3,8", [3, 8], 11],
  ["2d8", " 3  8 ", [3, 8], 11],
  ["2d10", "0, 4", [10, 4], 14],
  ["d%", "00", [100], 100],
  ["d%", "07", [7], 7],
  ["d%", "00,1", [1], 1],
  ["d%", "00,0", [100], 100],
  ["d%", "90 0", [90], 90],
  ["d%", "10,1", [11], 11],
  ["2d%", "10,1", [10, 1], 11],
  ["2d%", "10,1,47", [11, 47], 58],
  ["d%+d6", "30,4,2", [34, 2], 36],
  ["d1000", "300,00,7", [307], 307],
  ["d666digits", "352", [3, 5, 2], 352],
  ["2d6!!kh1", "6,1,5", [6, 1, 5], 7],
  ["2d6!kh1", "6,1,5", [6, 1, 5], 6],
  ["2d10!>=9", "9,10,1,8", [9, 10, 1, 8], 28],
  ["3d6min2max5", "1,6,3", [1, 6, 3], 10],
  ["1d6*1.5", "5", [5], 7],
  ["d1000", "000", [1000], 1000],
  ["d66", "35", [3, 5], 35],
  ["2d66", "35 1 2", [3, 5, 1, 2], 47],
  ["4dF", "+ - 0 +1", [1, -1, 0, 1], 1],
  ["1d6!", "6,2", [6, 2], 8],
])("%s given as %j shows %j", (notation, shown, faces, total) => {
  expect(readGiven(parseDice(notation), shown)).toMatchObject({ faces, total });
});

test.each([
  ["3d6+2", "11", 13],
  ["(2d4+1)*10", "5", 60],
  ["1d8+2+1d6", "14", 16],
  ["20-2d6", "7", 13],
  ["max(1,2d4-3)", "2", 1],
  ["4dF+1", "-2", -1],
])("%s given the sum %s totals %i, and stores no faces", (notation, shown, total) => {
  expect(readGiven(parseDice(notation), shown)).toEqual({ faces: [], total, dropped: [] });
});

test.each([
  ...["2d20kh1", "2d6ro1", "2d6!", "1d6-1d4", "1d6*1d4", "1d6*2+1d4", "3d6>=4", "2d66"].map((notation) => [
    notation,
    "5",
    "Give each face",
  ]),
  ["1d20", "21", 'A d20 cannot show "21". Give a face from 1 to 20.'],
  ["1d6", "0", "from 1 to 6"],
  ["d%", "0", "from 1 to 100"],
  ["d%", "4,7", "or as tens and then units, such as 40,7"],
  ["d%", "1,00", "or as tens and then units"],
  ["1d6", "2.5", "from 1 to 6"],
  ["2d6", "six", "from 1 to 6"],
  ["d66", "37", "from 1 to 6"],
  ["1dF", "2", "-1, 0 or 1"],
  ["3d6+5", "19", "from 3 to 18"],
  ["1d6", "", "Too few faces"],
  ["1d6!", "6", "a d6 is still to be rolled"],
  ["2d6", "1,2,3", "Too many faces"],
])("%s given as %j is refused: %s", (notation, shown, words) => {
  expect(() => readGiven(parseDice(notation), shown)).toThrow(
    expect.objectContaining({ kind: "impossible-face", message: expect.stringContaining(words) }),
  );
});
