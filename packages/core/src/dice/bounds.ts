import { calculate, type Expression, type Operator } from "./expression.ts";
import { keptCount, type Pool } from "./pool.ts";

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
export function boundsOfScore({ die, isPaired, success }: Pool): Bounds {
  if (success !== null) return { lowest: 0, highest: 1 };
  if (isPaired) return { lowest: 11, highest: 66 };
  return die;
}

function boundsOfPool(pool: Pool, mostDice: number): Bounds {
  const kept = {
    lowest: keptCount(pool, pool.count),
    highest: keptCount(pool, pool.explodes ? mostDice : pool.count),
  };
  return combineBounds("*", kept, boundsOfScore(pool));
}
