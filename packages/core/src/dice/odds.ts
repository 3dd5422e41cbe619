import { refuse } from "../text/refusal.ts";
import { boundsOf } from "./bounds.ts";
import type { Dice } from "./notation.ts";
import { dividingBy, spellFraction } from "./odds/fraction.ts";
import { type Plan, type Tally, workOfProducts, workOfStoring } from "./odds/plan.ts";
import { planExpression } from "./odds/plan-expression.ts";

export interface Odds {
  readonly min: number;
  /** Null when the dice explode. */
  readonly max: number | null;
  readonly mean: number;
  /** The exact mean in lowest terms: "15869/1296", "7", "-1/2". */
  readonly meanFraction: string;
  /** The totals that can come up, in ascending order. */
  readonly outcomes: readonly Outcome[];
  /** The chance of a total beyond the last one listed: under one in a billion, and 0 unless the dice explode. */
  readonly unlisted: number;
}

export interface Outcome {
  readonly total: number;
  readonly chance: number;
  readonly atLeast: number;
  readonly atMost: number;
}

/** Counts the ways exactly, and rounds only to give each chance as a number. */
export function oddsOf(dice: Dice): Odds {
  const plan = planExpression(dice.expression);
  const { lowest, highest } = boundsOf(dice.expression, Number.POSITIVE_INFINITY);
  if (!Number.isFinite(lowest)) {
    refuse(`${dice.text} has no lowest total, so its odds cannot be listed. Ask again without the !.`);
  }
  if (plan.work + workOfListing(plan) > MAX_WORK) {
    refuse(
      `The odds of ${dice.text} would take too long to count. Try fewer dice, or fewer sides.`,
      "too-large",
    );
  }
  const tally = plan.count();
  const isEndless = !Number.isFinite(highest);
  const { outcomes, unlisted } = listOutcomes(tally, isEndless);
  return {
    min: outcomes.reduce((min, { total }) => Math.min(min, total), Number.POSITIVE_INFINITY),
    max: isEndless ? null : outcomes.reduce((max, { total }) => Math.max(max, total), lowest),
    mean: dividingBy(tally.mean.denominator)(tally.mean.numerator),
    meanFraction: spellFraction(tally.mean),
    outcomes,
    unlisted,
  };
}

/** About half a second. A count of steps, unlike a timer, refuses the same dice on every machine. */
const MAX_WORK = 4_000_000;

const NEGLIGIBLE_CHANCE = 1e-9;

function workOfListing({ totals, bits }: Plan): number {
  return workOfStoring(totals) + workOfProducts(8 * totals, bits, 0);
}

function listOutcomes({ ways, outOf }: Tally, isEndless: boolean): Pick<Odds, "outcomes" | "unlisted"> {
  const chanceOf = dividingBy(outOf);
  const outcomes: Outcome[] = [];
  let below = 0n;
  for (const [total, count] of [...ways].sort(([a], [b]) => a - b)) {
    const atLeast = chanceOf(outOf - below);
    if (isEndless && atLeast < NEGLIGIBLE_CHANCE) return { outcomes, unlisted: atLeast };
    below += count;
    outcomes.push({ total, chance: chanceOf(count), atLeast, atMost: chanceOf(below) });
  }
  return { outcomes, unlisted: isEndless ? chanceOf(outOf - below) : 0 };
}
