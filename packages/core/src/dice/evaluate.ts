import { refuse } from "../text/refusal.ts";
import { calculate, type Expression } from "./expression.ts";
import { MAX_DICE, withCommas } from "./limits.ts";
import type { Dice } from "./notation.ts";
import { clamped, keepsLowest, keptCount, type Pool, passes, scoreOf } from "./pool.ts";

export interface Rolled {
  /** Every face in the order drawn: dropped, rerolled and exploded ones too. */
  readonly faces: readonly number[];
  readonly total: number;
  /** The indexes into `faces` of those that were rerolled or not kept, in ascending order. */
  readonly dropped: readonly number[];
}

/** What the next die of this pool shows, as it is stored: a Fate die shows -1, 0 or 1. */
export type Draw = (pool: Pool) => number;

/**
 * The one definition of the draw order, which logged rolls depend on for ever: pools go from left to right,
 * and each die finishes its rerolls and then its explosions before the next die is drawn.
 */
export function evaluate(dice: Dice, draw: Draw): Rolled {
  const tray: Tray = { dice, draw, faces: [], dropped: [] };
  const total = totalOf(dice.expression, tray);
  return { faces: tray.faces, total, dropped: tray.dropped.sort((a, b) => a - b) };
}

/** A roll in progress. */
interface Tray {
  readonly dice: Dice;
  readonly draw: Draw;
  readonly faces: number[];
  readonly dropped: number[];
}

/** A die that is done with rerolls. `indexes` are where its faces are: a d66 has two, and a `!!` any number. */
interface Settled {
  readonly value: number;
  readonly indexes: readonly number[];
}

function totalOf(expression: Expression, tray: Tray): number {
  switch (expression.kind) {
    case "constant":
      return expression.value;
    case "pool":
      return rollPool(expression, tray);
    case "negation":
      return calculate("-", 0, totalOf(expression.operand, tray));
    case "operation":
      return calculate(expression.operator, totalOf(expression.left, tray), totalOf(expression.right, tray));
  }
}

function rollPool(pool: Pool, tray: Tray): number {
  const { explosion } = pool;
  const settled: Settled[] = [];
  for (let waiting = pool.count; waiting > 0; waiting -= 1) {
    let die = rollDie(pool, tray);
    settled.push(die);
    while (explosion !== null && passes(die.value, explosion.when)) {
      die = rollDie(pool, tray);
      const before = explosion.rule === "!!" ? settled.pop() : undefined;
      settled.push(
        before ? { value: before.value + die.value, indexes: [...before.indexes, ...die.indexes] } : die,
      );
    }
  }
  return select(pool, settled, tray).reduce((total, { value }) => total + scoreOf(pool, value), 0);
}

function rollDie(pool: Pool, tray: Tray): Settled {
  let value = drawFace(pool, tray);
  while (pool.reroll !== null && passes(value, pool.reroll.when)) {
    tray.dropped.push(tray.faces.length - 1);
    value = drawFace(pool, tray);
    if (pool.reroll.rule === "ro") break;
  }
  const indexes = [tray.faces.length - 1];
  while (indexes.length < pool.digits) {
    indexes.push(tray.faces.length);
    value = 10 * value + drawFace(pool, tray);
  }
  return { value: clamped(pool, value), indexes };
}

/** The sort is stable, so of equal dice the earlier is kept. */
function select(pool: Pool, settled: readonly Settled[], tray: Tray): readonly Settled[] {
  if (pool.selection === null) return settled;
  const direction = keepsLowest(pool) ? 1 : -1;
  const ranked = settled.toSorted((a, b) => direction * (a.value - b.value));
  const kept = keptCount(pool, ranked.length);
  for (const { indexes } of ranked.slice(kept)) tray.dropped.push(...indexes);
  return ranked.slice(0, kept);
}

function drawFace(pool: Pool, tray: Tray): number {
  if (tray.faces.length === MAX_DICE) {
    refuse(
      `${tray.dice.text} ran past ${withCommas(MAX_DICE)} dice, with rerolls and explosions. Roll fewer.`,
    );
  }
  const face = tray.draw(pool);
  tray.faces.push(face);
  return face;
}
