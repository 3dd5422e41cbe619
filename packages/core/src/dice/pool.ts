import { type Die, sidesOf } from "./die.ts";

/** Dice of one kind that are rolled together, such as `4d6ro1kh3`. The rules apply in the order listed. */
export interface Pool {
  readonly kind: "pool";
  readonly count: number;
  readonly die: Die;
  /** How many dice make one of the `count` results, read as its digits: 2 for a d66, and 1 for most dice. */
  readonly digits: number;
  readonly reroll: Reroll | null;
  readonly explosion: Explosion | null;
  /** A die that shows less than `least` counts as that, and likewise `most`. */
  readonly least: number | null;
  readonly most: number | null;
  readonly selection: Selection | null;
  /** Count the dice that pass this test, rather than add them up. */
  readonly success: Comparison | null;
}

export interface Reroll {
  /** `ro` rerolls once, and `rr` until the face is gone. */
  readonly rule: "ro" | "rr";
  readonly when: Comparison;
}

export interface Explosion {
  /** `!` adds another die to the pool, and `!!` adds its face to the die that exploded. */
  readonly rule: "!" | "!!";
  readonly when: Comparison;
}

export interface Selection {
  /** Keep or drop, the highest or the lowest. */
  readonly rule: "kh" | "kl" | "dh" | "dl";
  readonly count: number;
}

export interface Comparison {
  readonly sign: "=" | "<=" | ">=";
  readonly target: number;
}

export function passes(value: number, { sign, target }: Comparison): boolean {
  if (sign === "=") return value === target;
  return sign === "<=" ? value <= target : value >= target;
}

export function clamped({ least, most }: Pool, value: number): number {
  return Math.min(most ?? Number.POSITIVE_INFINITY, Math.max(least ?? value, value));
}

/** What a kept die adds to the total of its pool. */
export function scoreOf({ success }: Pool, value: number): number {
  return success === null ? value : Number(passes(value, success));
}

export function keptCount({ selection }: Pick<Pool, "selection">, rolled: number): number {
  if (selection === null) return rolled;
  return selection.rule === "kh" || selection.rule === "kl" ? selection.count : rolled - selection.count;
}

export function keepsLowest({ selection }: Pick<Pool, "selection">): boolean {
  return selection?.rule === "kl" || selection?.rule === "dh";
}

/** How many dice are picked up before any reroll or explosion. */
export function startingDice(pool: Pool): number {
  return pool.digits * pool.count;
}

/** How many of the die's faces call for a reroll. */
export function rerolledSides({ die, reroll }: Pool): number {
  return reroll === null ? 0 : sidesPassing(die, reroll.when);
}

/** How many of the die's faces pass all of the tests. */
export function sidesPassing(die: Die, ...tests: readonly Comparison[]): number {
  const from = Math.max(die.lowest, ...tests.filter(({ sign }) => sign !== "<=").map(({ target }) => target));
  const to = Math.min(die.highest, ...tests.filter(({ sign }) => sign !== ">=").map(({ target }) => target));
  return Math.max(0, to - from + 1);
}

/** In how many equally likely ways one die can end up, once it is done with rerolls. */
export function waysToEnd(pool: Pool): number {
  const sides = sidesOf(pool.die);
  return pool.reroll?.rule === "ro" ? sides * sides : sides - rerolledSides(pool);
}

/** How many of those ways leave the die on a face that passes a test. */
export function waysToEndOn(pool: Pool, test: Comparison): number {
  const { die, reroll } = pool;
  const faces = sidesPassing(die, test);
  if (reroll === null) return faces;
  const standing = faces - sidesPassing(die, test, reroll.when);
  return reroll.rule === "rr" ? standing : standing * sidesOf(die) + faces * rerolledSides(pool);
}

/** The chance that one die adds another. */
export function explosionChance(pool: Pool): number {
  return pool.explosion === null ? 0 : waysToEndOn(pool, pool.explosion.when) / waysToEnd(pool);
}
