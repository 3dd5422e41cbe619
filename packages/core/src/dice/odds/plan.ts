import type { Bounds } from "../bounds.ts";
import type { Fraction } from "./fraction.ts";
import { sumOfTotals, type Ways } from "./ways.ts";

/** A count that has been sized up but not begun, so that one too large is refused before any of it is done. */
export interface Plan {
  readonly bounds: Bounds;
  /** At most this many totals. */
  readonly totals: number;
  /** About how long the counts get. */
  readonly bits: number;
  /** In steps, each about one multiplication and addition of small BigInts. */
  readonly work: number;
  readonly count: () => Tally;
}

export interface Tally {
  readonly ways: Ways;
  /** The sum of the ways, and for exploding dice a sliver more: the chains too long to follow. */
  readonly outOf: bigint;
  readonly mean: Fraction;
}

/** The tally of a roll whose every way has been counted. */
export function completeTally(ways: Ways, outOf: bigint): Tally {
  return { ways, outOf, mean: { numerator: sumOfTotals(ways), denominator: outOf } };
}

/** The work of multiplying counts of these lengths, relative to small ones. The weights come from measurement. */
export function workOfProducts(products: number, leftBits: number, rightBits: number): number {
  return products * (1 + (leftBits + rightBits) / 1_000 + (leftBits * rightBits) / 200_000);
}

/** Storing a total in a large map takes far longer than a step. */
export function workOfStoring(totals: number): number {
  return 8 * totals;
}
