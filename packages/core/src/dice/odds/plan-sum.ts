import { boundsOf, boundsOfScore } from "../bounds.ts";
import type { Pool } from "../pool.ts";
import { scoresOfDie, sizeOfDie } from "./one-die.ts";
import { completeTally, type Plan, workOfProducts, workOfStoring } from "./plan.ts";
import { repeatWays } from "./ways.ts";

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
