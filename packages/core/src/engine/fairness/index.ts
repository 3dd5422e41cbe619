/// <reference path="./jstat.d.ts" />
import jStat from "jstat";
import { parseDice } from "../../dice/notation.ts";
import { sidesOfFaces } from "../../dice/roll.ts";
import { grouped, percent } from "../../text/words.ts";
import type { Fairness } from "../audit/fairness-schema.ts";
import type { Roll } from "../play/dice-rolled.ts";

/** The usual floor under which a chi-squared test means little. */
const LEAST_EXPECTED = 5;
const MOST_BARS = 20;

interface Seen extends Pick<Fairness, "die" | "source"> {
  readonly faces: Map<number, number>;
}

/** The units of a real d100 are a die of their own, whose faults its tens would hide. */
const UNITS = "d100 units";

export class FaceCounter {
  readonly #seen = new Map<string, Seen>();

  add(roll: Roll, source: Fairness["source"]): void {
    const dice = sidesOfFaces(parseDice(roll.dice), roll.faces);
    for (const [index, face] of roll.faces.entries()) {
      const die = dice[index] ?? "";
      this.#count(die, source, face);
      if (die === "d100" && source === "physical") this.#count(UNITS, source, face % 10);
    }
  }

  fairness(): Fairness[] {
    const rank = ({ die }: Seen): number => (die === UNITS ? 100.5 : facesOf(die).sides);
    return [...this.#seen.values()]
      .filter(({ die }) => facesOf(die).sides > 1)
      .sort((one, other) => rank(one) - rank(other) || (one.source < other.source ? -1 : 1))
      .map(test);
  }

  #count(die: string, source: Fairness["source"], face: number): void {
    const seen = this.#seen.get(`${die} ${source}`) ?? { die, source, faces: new Map<number, number>() };
    seen.faces.set(face, (seen.faces.get(face) ?? 0) + 1);
    this.#seen.set(`${die} ${source}`, seen);
  }
}

function test({ die, source, faces }: Seen): Fairness {
  const { lowest, sides } = facesOf(die);
  const count = sum([...faces.values()]);
  const bars = sides > MOST_BARS ? 10 : sides;
  const histogram = Array.from({ length: bars }, (_, bar) => {
    const min = lowest + Math.floor((bar * sides) / bars);
    const max = lowest + Math.floor(((bar + 1) * sides) / bars) - 1;
    const inBar = [...faces].flatMap(([face, times]) => (min <= face && face <= max ? [times] : []));
    return { min, max, count: sum(inBar), expected: (count * (max - min + 1)) / sides };
  });

  const needed = Math.ceil((LEAST_EXPECTED * sides) / Math.floor(sides / bars));
  if (count < needed) {
    const verdict = `Too few rolls to judge: a test needs ${grouped(needed)}.`;
    return { die, source, count, histogram, chiSquared: null, pValue: null, verdict };
  }
  const chiSquared = sum(histogram.map((bar) => (bar.count - bar.expected) ** 2 / bar.expected));
  const pValue = Math.min(1, Math.max(0, 1 - jStat.chisquare.cdf(chiSquared, bars - 1)));
  return { die, source, count, histogram, chiSquared, pValue, verdict: verdictOn(pValue) };
}

function verdictOn(pValue: number): string {
  const often = pValue < 1e-4 ? "less than 0.01%" : percent(pValue);
  const comparison = `a fair die falls at least this unevenly ${often} of the time.`;
  if (pValue < 0.001) return `Very unlikely to be fair: ${comparison}`;
  return pValue < 0.05 ? `A little unusual, so keep watching: ${comparison}` : `Looks fair: ${comparison}`;
}

function facesOf(die: string): { lowest: number; sides: number } {
  if (die === UNITS) return { lowest: 0, sides: 10 };
  return die === "dF" ? { lowest: -1, sides: 3 } : { lowest: 1, sides: Number(die.slice(1)) };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
