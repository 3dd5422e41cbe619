import { type Die, sidesOf } from "./die.ts";

/** Dice of one kind that are rolled together, such as `4d6ro1kh3`. The rules apply in the order listed. */
export interface Pool {
  readonly kind: "pool";
  readonly count: number;
  readonly die: Die;
  /** A d66: each of the `count` results is two dice, read as tens and units. */
  readonly isPaired: boolean;
  readonly reroll: Reroll | null;
  /** A die that ends on its highest face adds another die to the pool. */
  readonly explodes: boolean;
  readonly selection: Selection | null;
  /** Count the dice that pass this test, rather than add them up. */
  readonly success: Comparison | null;
}

export interface Reroll {
  /** `ro` rerolls once, and `rr` until the face is gone. */
  readonly rule: "ro" | "rr";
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

/** What a kept die adds to the total of its pool. */
export function scoreOf({ success }: Pool, value: number): number {
  return success === null ? value : Number(passes(value, success));
}

export function keptCount({ selection }: Pool, rolled: number): number {
  if (selection === null) return rolled;
  return selection.rule === "kh" || selection.rule === "kl" ? selection.count : rolled - selection.count;
}

export function keepsLowest({ selection }: Pool): boolean {
  return selection?.rule === "kl" || selection?.rule === "dh";
}

/** How many dice are picked up before any reroll or explosion. */
export function startingDice(pool: Pool): number {
  return pool.isPaired ? 2 * pool.count : pool.count;
}

/** How many of the die's faces call for a reroll. */
export function rerolledSides({ die, reroll }: Pool): number {
  if (reroll === null) return 0;
  const { sign, target } = reroll.when;
  const from = sign === "<=" ? die.lowest : Math.max(die.lowest, target);
  const to = sign === ">=" ? die.highest : Math.min(die.highest, target);
  return Math.max(0, to - from + 1);
}

/** In how many equally likely ways one die can end up, once it is done with rerolls. */
export function waysToEnd(pool: Pool): number {
  const sides = sidesOf(pool.die);
  return pool.reroll?.rule === "ro" ? sides * sides : sides - rerolledSides(pool);
}

/** How many of those ways leave the die on this face. */
export function waysToEndOn(pool: Pool, face: number): number {
  if (pool.reroll === null) return 1;
  const stands = !passes(face, pool.reroll.when);
  if (pool.reroll.rule === "rr") return Number(stands);
  return (stands ? sidesOf(pool.die) : 0) + rerolledSides(pool);
}

/** The chance that one die adds another. */
export function explosionChance(pool: Pool): number {
  return pool.explodes ? waysToEndOn(pool, pool.die.highest) / waysToEnd(pool) : 0;
}
