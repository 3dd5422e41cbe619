import { describe, expect, test } from "vitest";
import { MAX_DICE, MAX_NESTING, MAX_NOTATION_LENGTH, MAX_SIDES } from "./limits.ts";
import { isRange, parseDice } from "./notation.ts";

describe("the canonical text", () => {
  test.each([
    ["d12", "1d12"],
    [" 3D8 - 2 ", "3d8-2"],
    ["d%", "1d100"],
    ["2d00", "2d100"],
    ["d66", "1d66"],
    ["3df", "3dF"],
    ["2d6[fire] + 1d4 [cold]", "2d6+1d4"],
    ["2d4 × 100", "2d4*100"],
    ["d8x5", "1d8*5"],
    ["((d4))+(2*3)", "1d4+2*3"],
    ["10-(d4+d6)", "10-(1d4+1d6)"],
    ["-(d4+1)", "-(1d4+1)"],
    ["+d4", "1d4"],
    ["CEIL((d8+1)/3)", "ceil((1d8+1)/3)"],
    ["min(d4, d6, 3)", "min(1d4,1d6,3)"],
    ["5d8k2", "5d8kh2"],
    ["3d20kl", "3d20kl1"],
    ["2d6rr<3", "2d6rr<=2"],
    ["2d6ro>4", "2d6ro>=5"],
    ["4d6ro=1!dl", "4d6ro1!dl1"],
    ["6d10 >= 7", "6d10>=7"],
    ["4d6d1", "4d6dl1"],
    ["4d6ro1d1", "4d6ro1dl1"],
    ["4d6pl1", "4d6dl1"],
    ["8d6mi2", "8d6min2"],
    ["2d6min2ma5", "2d6min2max5"],
    ["max(d6max3,2)", "max(1d6max3,2)"],
    ["{1d8,1d6}kh1", "max(1d8,1d6)"],
    ["{d8!, d6!}dh1+2", "min(1d8!,1d6!)+2"],
    ["{d8,d6,3}*2", "(1d8+1d6+3)*2"],
    ["5d6!!kh3", "5d6!!kh3"],
    ["5d10!>=9", "5d10!>=9"],
    ["3d6e6", "3d6!"],
    ["3d6e>4", "3d6!>=5"],
    ["5d10e10>=8", "5d10!10>=8"],
    ["1d6x1,000", "1d6*1000"],
    ["d1,000+1,000,000", "1d1000+1000000"],
    ["max(d6*1,100)", "max(1d6*1,100)"],
    ["2d6*1.5", "2d6*3/2"],
    ["1.5*2d6*2", "3*2d6*2/2"],
    ["ceil(2d6*.5)", "ceil(2d6/2)"],
    ["2d6/2.5", "2d6*2/5"],
    ["1d666", "1d666"],
    ["d666digits", "1d666digits"],
  ])("of %j is %s", (notation, text) => {
    expect(parseDice(notation).text).toBe(text);
    expect(isRange(notation)).toBe(false);
  });
});

describe("a range", () => {
  test.each([
    ["1-8", "1d8"],
    ["4 – 24 [orcs]", "4d6"],
    ["3-6", "1d4+2"],
    ["5-15", "5d3"],
    ["6-16", "2d6+4"],
    ["0-5", "1d6-1"],
    ["10-20", "2d6+8"],
    ["20-80", "2d4*10"],
    ["20-50", "(1d4+1)*10"],
    ["100-600", "1d6*100"],
    ["1-50", "1d50"],
    ["2-15", "1d14+1"],
    ["1-66", "13d6-12"],
    ["4-4", "4"],
  ])("%s is read as %s", (notation, text) => {
    expect(parseDice(notation).text).toBe(text);
    expect(isRange(notation)).toBe(true);
  });
});

describe("a refusal", () => {
  test.each([
    ["  ", "No dice were given"],
    ["3d", "the number of sides at the end"],
    ["2d8 3", 'in place of "3"'],
    ["2d8*", "dice or a number"],
    ["max(d4,2", '")"'],
    ["1d6[fire", 'in place of "["'],
    ["0d6", "rolls no dice"],
    ["2d0", "There is no d0"],
    ["9-3", "Write 3-9"],
    ["2-8*10", "a range must stand alone"],
    ["2d8r2", "Write ro to reroll once, or rr"],
    ["4d10>7", "Write >="],
    ["4d10!>7", "Write >= for the faces that explode"],
    ["5d6 d4", 'in place of "d"'],
    ["1d6,100", 'in place of ","'],
    ["1d6x1.000", "could be a fraction or 1000"],
    ["1d6+1.5", "can only multiply or divide"],
    ["1d6/0.0", "could divide by zero"],
    ["2d6min7", "write it like max(2d6,7)"],
    ["2d6!min2", "take no min or max"],
    ["{d8,d6,d4}kh2", "only the best or the worst"],
    ["{4d6}kh1", "Like dice need no braces"],
    ["2d6r<3", /Foundry.*Roll20.* nearest is 2d6ro<3 or 2d6rr<3\.$/],
    ["2d6ro", /Foundry.* nearest is 2d6ro1 or 2d6rr1\.$/],
    ["3d6x>=5", /Foundry.* nearest is 3d6!>=5\.$/],
    ["5d10cs>=8", /Foundry.* nearest is 5d10>=8\.$/],
    ["5d10cs>7", /Foundry.* nearest is 5d10>=8\.$/],
    ["5d10>=8f1", /Roll20.* nearest is 5d10>=8\.$/],
    ["6d10 t7", /Dice Maiden.* nearest is 6d10>=7\.$/],
    ["3d6!p", /Roll20.* nearest is 3d6!\.$/],
    ["8d6sd", /Roll20.* nearest is 8d6\.$/],
    ["2d6ra6", /Avrae.* nearest is 2d6e6\.$/],
    ["(1d8,1d6)kh1", /Avrae.* nearest is \{1d8,1d6\}kh1\.$/],
    ["3W6", /German.* nearest is 3d6\.$/],
    ["round(1d6/2)", /nearest is floor\(1d6\/2\) or ceil\(1d6\/2\)\.$/],
    ["1d20+@abilities.str.mod", "Foundry fills that in"],
    ["1d20+@{str}", "Roll20 fills that in"],
    ["(1d4)d6", "Roll that first"],
    ["1d6**2", "more arithmetic"],
    ["4d6kh3ro1", "in this order"],
    ["1d4rr<=4", "rerolls every face"],
    ["1d4rr5", "rerolls nothing"],
    ["1d4rr<4!", "always explodes"],
    ["1d4rr4!", "never explodes"],
    ["4dF!", "neither reroll nor explode"],
    ["2d6kh3", "Keep at most 2"],
    ["2d6dl2", "leaves no dice"],
    ["floor(1d6/2+1)", "rounds one division"],
    ["12/(1d4-1)", "could divide by zero"],
    ["1d6!*9999999999999", "too large to count exactly"],
    ["99999999999999999", "is too large"],
    ["1d1000000rr>1", "too many dice"],
    ["501d66", "too many dice"],
  ])("of %j says: %s", (notation, words) => {
    expect(() => parseDice(notation)).toThrow(words);
  });
});

test.each([
  ["dice", MAX_DICE, (size: number): string => `${size - 1}d6+1d4`],
  ["sides", MAX_SIDES, (size: number): string => `1d${size}`],
  ["nesting", MAX_NESTING, (size: number): string => `${"(".repeat(size)}1d6${")".repeat(size)}`],
  ["length", MAX_NOTATION_LENGTH, (size: number): string => "1d6".padEnd(size)],
])("the limit on %s can be reached but not passed", (_name, limit, notationOf) => {
  expect(() => parseDice(notationOf(limit))).not.toThrow();
  expect(() => parseDice(notationOf(limit + 1))).toThrow();
});

test("a notation that fits only as typed is refused, since its canonical text could not be read back", () => {
  expect(() => parseDice(`${"d6+".repeat(60)}1`)).toThrow("more than 200 characters");
});

test("the cache reuses dice, and forgets them rather than grow", () => {
  const first = parseDice("7d7");
  expect(parseDice("7d7")).toBe(first);
  for (let bonus = 0; bonus < 2000; bonus += 1) parseDice(`1d6+${bonus}`);
  expect(parseDice("7d7")).not.toBe(first);
});
