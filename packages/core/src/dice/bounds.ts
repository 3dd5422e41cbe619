import { calculate, type Expression, type Operator } from "./expression.ts";
import { clamped, keptCount, type Pool } from "./pool.ts";

/** No total lies outside these, though a reroll may put an end out of reach. */
export interface Bounds {
  readonly lowest: number;
  readonly highest: number;
}

/** `mostDice` is how far an exploding pool may grow. No divisor's bounds may hold zero. */
export function boundsOf(expression: Expression, mostDice: number): Bounds {
  switch (expression.kind) {
    case "constant":
      return { lowest: expression.value, highest: expression.value };
    case "pool":
      return boundsOfPool(expression, mostDice);
    case "negation":
      return combineBounds("-", { lowest: 0, highest: 0 }, boundsOf(expression.operand, mostDice));
    case "operation":
      return combineBounds(
        expression.operator,
        boundsOf(expression.left, mostDice),
        boundsOf(expression.right, mostDice),
      );
  }
}

/** Every operator moves one way in each operand while the other is held, so its extremes lie at the corners. */
export function combineBounds(operator: Operator, left: Bounds, right: Bounds): Bounds {
  const corners = [left.lowest, left.highest].flatMap((end) => [
    calculate(operator, end, right.lowest),
    calculate(operator, end, right.highest),
  ]);
  return { lowest: Math.min(...corners), highest: Math.max(...corners) };
}

/** The bounds of what one kept die adds to its pool. */
export function boundsOfScore(pool: Pool): Bounds {
  return pool.success === null ? boundsOfValue(pool) : { lowest: 0, highest: 1 };
}

/** The bounds of one throw, before it is tested or added to. */
export function boundsOfValue(pool: Pool): Bounds {
  const ones = Number("1".repeat(pool.digits));
  return { lowest: clamped(pool, ones * pool.die.lowest), highest: clamped(pool, ones * pool.die.highest) };
}

function boundsOfPool(pool: Pool, mostDice: number): Bounds {
  const lowest = keptCount(pool, pool.count);
  const rule = pool.explosion?.rule;
  // However few compounded dice are kept, they may hold every throw.
  const compounded = rule === "!!" && pool.success === null;
  const highest = compounded ? mostDice : keptCount(pool, rule === "!" ? mostDice : pool.count);
  return combineBounds("*", { lowest, highest }, boundsOfScore(pool));
}
