import { refuse } from "../text/refusal.ts";
import { evaluate, type Rolled } from "./evaluate.ts";
import { type Expression, hasDice, poolsOf } from "./expression.ts";
import type { Dice } from "./notation.ts";
import type { Pool } from "./pool.ts";

/** Reads one number as the sum of several dice, before modifiers. The faces are unknown, so none are stored. */
export function readSum(dice: Dice, sum: number): Rolled {
  if (!dependsOnlyOnSum(dice.expression)) {
    refuse(`One number cannot settle ${dice.text}. Give each face, with commas between.`, "impossible-face");
  }
  const pools = poolsOf(dice.expression);
  const lowest = pools.reduce((total, { count, die }) => total + count * die.lowest, 0);
  const highest = pools.reduce((total, { count, die }) => total + count * die.highest, 0);
  if (sum < lowest || sum > highest) {
    refuse(
      `The dice of ${dice.text} cannot add up to ${sum}. ` +
        `Give their sum before modifiers, from ${lowest} to ${highest}, or each face.`,
      "impossible-face",
    );
  }
  // Any faces with this sum give the same total, so the first dice take as much of it as they can.
  let spare = sum - lowest;
  const { total } = evaluate(dice, ({ die }) => {
    const share = Math.min(spare, die.highest - die.lowest);
    spare -= share;
    return die.lowest + share;
  });
  return { faces: [], total, dropped: [] };
}

/** Whether all the dice are added together before anything else is done to them. */
function dependsOnlyOnSum(expression: Expression): boolean {
  if (expression.kind === "negation") return dependsOnlyOnSum(expression.operand);
  if (expression.kind === "operation") {
    if (!hasDice(expression.left)) return dependsOnlyOnSum(expression.right);
    if (!hasDice(expression.right)) return dependsOnlyOnSum(expression.left);
  }
  return isSumPlusConstant(expression);
}

function isSumPlusConstant(expression: Expression): boolean {
  if (!hasDice(expression)) return true;
  if (expression.kind === "pool") return isPlain(expression);
  if (expression.kind !== "operation") return false;
  const { operator, left, right } = expression;
  if (operator === "+") return isSumPlusConstant(left) && isSumPlusConstant(right);
  return operator === "-" && isSumPlusConstant(left) && !hasDice(right);
}

function isPlain({ isPaired, reroll, explodes, selection, success }: Pool): boolean {
  return !isPaired && !explodes && reroll === null && selection === null && success === null;
}
