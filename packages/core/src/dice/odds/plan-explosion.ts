import { boundsOf } from "../bounds.ts";
import { type Comparison, explosionChance, type Pool, passes, sidesPassing } from "../pool.ts";
import { sizeOfDie, valuesOfDie } from "./one-die.ts";
import { type Plan, type Tally, workOfProducts, workOfStoring } from "./plan.ts";
import { addWays, allWays, combineWays, repeatWays, sumOfTotals } from "./ways.ts";

/**
 * Every starting die ends on one face that does not explode. So the total is an ordinary sum of those faces,
 * plus a face that does for each explosion, and the two parts are independent.
 */
export function planExplosion(pool: Pool, when: Comparison): Plan {
  const die = sizeOfDie(pool);
  const mostExplosions = explosionsToFollow(pool);
  const endings = pool.count * die.values;
  const totals = endings + mostExplosions * die.values;
  const faces = sidesPassing(pool.die, when);
  // Each length of chain has its own sums, until they run together.
  const sums = mostExplosions * (1 + (mostExplosions * (faces - 1)) / 2);
  const chains = Math.min(sums, mostExplosions * die.values);
  const endingBits = pool.count * die.bits;
  const chainBits = mostExplosions * die.bits;
  return {
    bounds: boundsOf(pool, pool.count + mostExplosions),
    totals,
    bits: endingBits + chainBits,
    work:
      workOfStoring(totals) +
      workOfProducts(pool.count === 1 ? 0 : endings * die.values, endingBits, die.bits) +
      workOfProducts(sums * (faces - 1), chainBits, chainBits) +
      2 * workOfProducts(endings * chains, endingBits, chainBits),
    count: () => countExplosion(pool, when, mostExplosions),
  };
}

/** The chance of the chains that are not followed: so small that 1 minus it rounds to 1. */
const UNFOLLOWED_CHANCE = 1e-18;

/** Follows the chance of exactly k explosions, as a logarithm, until all that is left of it is negligible. */
function explosionsToFollow(pool: Pool): number {
  const chance = explosionChance(pool);
  let logChance = pool.count * Math.log(1 - chance);
  for (let explosions = 0; ; explosions += 1) {
    const ratio = (chance * (pool.count + explosions)) / (explosions + 1);
    // The ratio of each chance to the last only falls, so a geometric series bounds the rest.
    if (ratio < 1 && Math.exp(logChance) / (1 - ratio) < UNFOLLOWED_CHANCE) return explosions;
    logChance += Math.log(ratio);
  }
}

function countExplosion(pool: Pool, when: Comparison, mostExplosions: number): Tally {
  const values = valuesOfDie(pool);
  const endings = new Map([...values].filter(([value]) => !passes(value, when)));
  const exploding = new Map([...values].filter(([value]) => passes(value, when)));
  const { outOf } = sizeOfDie(pool);

  // Shorter chains are padded with throws that may show anything, so that all share one denominator.
  const chains = new Map<number, bigint>();
  let ways = outOf ** BigInt(mostExplosions);
  for (let explosions = 0; explosions <= mostExplosions; explosions += 1) {
    for (const [sum, count] of repeatWays(exploding, explosions)) addWays(chains, sum, ways * count);
    ways = (ways * BigInt(pool.count + explosions)) / (outOf * BigInt(explosions + 1));
  }

  return {
    ways: combineWays("+", chains, repeatWays(endings, pool.count)),
    outOf: outOf ** BigInt(pool.count + mostExplosions),
    // A die's mean m is that of one throw plus m times the chance to explode, so no chain is left out of it.
    mean: { numerator: BigInt(pool.count) * sumOfTotals(values), denominator: allWays(endings) },
  };
}
