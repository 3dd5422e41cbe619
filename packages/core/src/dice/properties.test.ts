import * as Result from "effect/Result";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SEED } from "../testing/fault-run.ts";
import { attempt } from "../text/refusal.ts";
import { fastFaces } from "./fast-faces.ts";
import { readGiven } from "./given.ts";
import { type Dice, parseDice } from "./notation.ts";
import { oddsOf } from "./odds.ts";
import { rollDice, sidesOfFaces } from "./roll.ts";

const RUNS = { seed: SEED, numRuns: 400 };

const anyDice = diceWith(["", "", "ro1", "ro>2", "rr1", "rr<3", "!", "ro2!", "!!", "!>=3", "e1", "min2"], 3);
const boundedDice = diceWith(["", "", "ro1", "ro>2", "min2", "ro1max3"], 1);

test("the canonical text parses back to the same dice", () => {
  fc.assert(
    fc.property(anyDice, (dice) => {
      expect(parseDice(dice.text)).toEqual(dice);
    }),
    RUNS,
  );
});

test("a range has the ends that it names", () => {
  fc.assert(
    fc.property(fc.nat(60), fc.nat(120), fc.constantFrom(1, 10), (low, span, scale) => {
      const [min, max] = [low * scale, (low + span) * scale];
      const dice = parseDice(`${min}-${max}`);
      expect([rollDice(dice, () => 1).total, rollDice(dice, (sides) => sides).total]).toEqual([min, max]);
    }),
    RUNS,
  );
});

test("a rolled total is one that the odds list", () => {
  fc.assert(
    fc.property(anyDice, fc.nat(), (dice, seed) => {
      const odds = unlessRefused(() => oddsOf(dice));
      fc.pre(odds !== undefined);
      const { total } = rollDice(dice, fastFaces(seed));
      expect(odds.outcomes.some((outcome) => outcome.total === total)).toBe(true);
      expect(total).toBeGreaterThanOrEqual(odds.min);
      expect(total).toBeLessThanOrEqual(odds.max ?? Number.POSITIVE_INFINITY);
    }),
    { ...RUNS, numRuns: 200 },
  );
});

test("the odds agree with rolling every sequence of faces", () => {
  fc.assert(
    fc.property(boundedDice, (dice) => {
      const chances = chancesByRolling(dice);
      fc.pre(chances !== undefined);
      const { outcomes, mean } = oddsOf(dice);
      expect(outcomes.map(({ total }) => total)).toEqual([...chances.keys()].sort((a, b) => a - b));
      for (const { total, chance } of outcomes) expect(chances.get(total)).toBeCloseTo(chance, 10);
      expect([...chances].reduce((sum, [total, chance]) => sum + total * chance, 0)).toBeCloseTo(mean, 7);
    }),
    RUNS,
  );
});

test("a roll's own faces, given as real dice, make the same roll", () => {
  fc.assert(
    fc.property(anyDice, fc.nat(), (dice, seed) => {
      const rolled = rollDice(dice, fastFaces(seed));
      expect(readGiven(dice, rolled.faces.join(","))).toEqual(rolled);
      expect(sidesOfFaces(dice, rolled.faces)).toHaveLength(rolled.faces.length);
    }),
    RUNS,
  );
});

test("the sum of a roll's faces gives its total, or is refused", () => {
  fc.assert(
    fc.property(anyDice, fc.nat(), (dice, seed) => {
      const { faces, total } = rollDice(dice, fastFaces(seed));
      const given = unlessRefused(() => readGiven(dice, String(faces.reduce((sum, face) => sum + face, 0))));
      if (given?.faces.length === 0) expect(given.total).toBe(total);
    }),
    RUNS,
  );
});

test("garbage gives a result or a refusal, and no other error", () => {
  const scrap = fc.constantFrom(
    ..."d d d 0 1 2 6 66 999999 % F ! k dl rr ro e mi . { } < >= + - * / ( ) , [ ] max(".split(" "),
  );
  const garbage = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: scrap, maxLength: 7 }));
  fc.assert(
    fc.property(garbage, garbage, (notation, shown) => {
      const dice = unlessRefused(() => parseDice(notation)) ?? parseDice("2d6");
      const rolled = unlessRefused(() => rollDice(dice, fastFaces(1)));
      expect(Number.isSafeInteger(rolled?.total ?? 0)).toBe(true);
      unlessRefused(() => readGiven(dice, shown));
      unlessRefused(() => oddsOf(dice));
    }),
    { ...RUNS, numRuns: 5000 },
  );
});

function diceWith(rollingAgain: readonly string[], maxDepth: number): fc.Arbitrary<Dice> {
  const pool = joined(
    fc.constantFrom("", "2", "3", "4"),
    fc.constantFrom("d2", "d3", "d4", "d6", "dF", "d66", "d666digits"),
    fc.constantFrom(...rollingAgain),
    fc.constantFrom("", "", "", "kh", "k2", "kl3", "dl", "dh2"),
    fc.constantFrom("", "", "", "", ">=3", "<=1"),
  );
  const constant = fc.nat(9).map(String);
  const notationOf = (depth: number): fc.Arbitrary<string> => {
    if (depth === 0) return fc.oneof(pool, pool, constant);
    const part = notationOf(depth - 1);
    return fc.oneof(
      // This lets a whole expression shrink to a single part.
      { withCrossShrink: true },
      part,
      joined(part, fc.constantFrom("+", "-", "*", "/"), part),
      joined(fc.constantFrom("(", "-("), part, fc.constantFrom("+", "-", "*"), part, ")"),
      joined(fc.constantFrom("min(", "max("), part, ",", part, ")"),
      joined(fc.constantFrom("floor(", "ceil("), part, "/", part, ")"),
    );
  };
  return notationOf(maxDepth)
    .filter((notation) => unlessRefused(() => parseDice(notation)) !== undefined)
    .map(parseDice);
}

function joined(...parts: readonly (string | fc.Arbitrary<string>)[]): fc.Arbitrary<string> {
  return fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((texts) => texts.join(""));
}

/** Gives up on dice with more than a few thousand sequences. */
function chancesByRolling(dice: Dice): Map<number, number> | undefined {
  const chances = new Map<number, number>();
  const openings: number[][] = [[]];
  for (const opening of openings) {
    if (openings.length > 3000) return undefined;
    const faces: number[] = [];
    let chance = 1;
    // Past its opening a roll shows only 1s, and leaves every other face to a later roll.
    const { total } = rollDice(dice, (sides) => {
      const face = opening[faces.length];
      for (let other = 2; face === undefined && other <= sides; other += 1) openings.push([...faces, other]);
      faces.push(face ?? 1);
      chance /= sides;
      return face ?? 1;
    });
    chances.set(total, (chances.get(total) ?? 0) + chance);
  }
  return chances;
}

function unlessRefused<A>(work: () => A): A | undefined {
  return Result.getOrUndefined(attempt(work));
}
