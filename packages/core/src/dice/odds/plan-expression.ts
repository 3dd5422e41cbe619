import { refuse } from "../../text/refusal.ts";
import { boundsOf, boundsOfScore, combineBounds } from "../bounds.ts";
import {
  constant,
  type Expression,
  type Operation,
  type Operator,
  operation,
  poolsOf,
} from "../expression.ts";
import type { Pool } from "../pool.ts";
import { spell } from "../spell.ts";
import { calculateFraction } from "./fraction.ts";
import { scoresOfDie, sizeOfDie } from "./one-die.ts";
import { completeTally, type Plan, type Tally, workOfProducts, workOfStoring } from "./plan.ts";
import { planExplosion } from "./plan-explosion.ts";
import { planSelection } from "./plan-selection.ts";
import { combineWays, repeatWays } from "./ways.ts";

export function planExpression(expression: Expression): Plan {
  switch (expression.kind) {
    case "constant":
      return planConstant(expression.value);
    case "pool":
      return planPool(expression);
    case "negation":
      return planOperation(operation("-", constant(0), expression.operand));
    case "operation":
      return planOperation(expression);
  }
}

function planConstant(value: number): Plan {
  const tally = completeTally(new Map([[value, 1n]]), 1n);
  return { bounds: { lowest: value, highest: value }, totals: 1, bits: 0, work: 0, count: () => tally };
}

function planPool(pool: Pool): Plan {
  if (pool.explosion === null) return pool.selection === null ? planSum(pool) : planSelection(pool);
  return pool.selection === null && pool.success === null
    ? planExplosion(pool, pool.explosion.when)
    : refuseInexact(pool);
}

function planOperation(expression: Operation): Plan {
  const { operator } = expression;
  if (!carriesMean(operator) && poolsOf(expression).some(({ explosion }) => explosion !== null))
    refuseInexact(expression);
  const left = planExpression(expression.left);
  const right = planExpression(expression.right);
  const pairs = left.totals * right.totals;
  const bounds = combineBounds(operator, left.bounds, right.bounds);
  const totals = Math.min(pairs, bounds.highest - bounds.lowest + 1);
  return {
    bounds,
    totals,
    bits: left.bits + right.bits,
    work: left.work + right.work + workOfProducts(pairs, left.bits, right.bits) + workOfStoring(totals),
    count: () => combineTallies(operator, left.count(), right.count()),
  };
}

function combineTallies(operator: Operator, left: Tally, right: Tally): Tally {
  const ways = combineWays(operator, left.ways, right.ways);
  const outOf = left.outOf * right.outOf;
  if (!carriesMean(operator)) return completeTally(ways, outOf);
  return { ways, outOf, mean: calculateFraction(operator, left.mean, right.mean) };
}

/** Whether the mean follows from the means of the two sides. Only then is it exact without a complete tally. */
function carriesMean(operator: Operator): operator is "+" | "-" | "*" {
  return operator === "+" || operator === "-" || operator === "*";
}

function refuseInexact(expression: Expression): never {
  return refuse(
    `The odds of ${spell(expression)} cannot be given exactly: exploding dice can only be added and multiplied. ` +
      "Ask again without the !.",
  );
}

/** A pool in which every die counts and none explodes. */
export function planSum(pool: Pool): Plan {
  const die = sizeOfDie(pool);
  const { lowest, highest } = boundsOfScore(pool);
  const totals = pool.count * (highest - lowest) + 1;
  const bits = pool.count * die.bits;
  const products = pool.count === 1 ? 0 : totals * (highest - lowest);
  return {
    bounds: boundsOf(pool, pool.count),
    totals,
    bits,
    work: workOfStoring(die.values + totals) + workOfProducts(products, bits, die.bits),
    count: () => completeTally(repeatWays(scoresOfDie(pool), pool.count), die.outOf ** BigInt(pool.count)),
  };
}
