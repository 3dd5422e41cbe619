import { boundsOf, boundsOfScore } from "../bounds.ts";
import { keepsLowest, keptCount, type Pool, scoreOf } from "../pool.ts";
import { sizeOfDie, valuesOfDie } from "./one-die.ts";
import { completeTally, type Plan, workOfProducts, workOfStoring } from "./plan.ts";
import { addWays, repeatWays, type Ways } from "./ways.ts";

/** A pool that keeps or drops some of its dice. */
export function planSelection(pool: Pool): Plan {
  const die = sizeOfDie(pool);
  const kept = keptCount(pool, pool.count);
  const { lowest, highest } = boundsOfScore(pool);
  const span = highest - lowest;
  const bits = pool.count * die.bits;
  // Over every cut, and every number of dice better than it. On average half the faces are better.
  const sums = die.values * kept * (1 + ((kept - 1) * span) / 4);
  const repeating = kept > 2 ? workOfProducts((sums * span) / 1.5, (kept * die.bits) / 2, die.bits) : 0;
  const tying = workOfProducts(die.values * kept * (kept + Math.log2(pool.count)), bits / 2, bits / 2);
  return {
    bounds: boundsOf(pool, pool.count),
    totals: kept * span + 1,
    bits,
    work: workOfStoring(die.values + sums / 2) + workOfProducts(sums, bits / 2, bits / 2) + repeating + tying,
    count: () => completeTally(countSelection(pool, kept), die.outOf ** BigInt(pool.count)),
  };
}

/**
 * Sorts the rolls by their cut, the value of the worst die that is kept, and by how many dice are better than
 * it. Those are an ordinary sum over the better faces, and every other kept die shows the cut.
 */
function countSelection(pool: Pool, kept: number): Ways {
  const ascending = [...valuesOfDie(pool)];
  const ways = new Map<number, bigint>();
  const betterScores = new Map<number, bigint>();
  let worse = sizeOfDie(pool).outOf;
  for (const [cut, tied] of keepsLowest(pool) ? ascending : ascending.toReversed()) {
    worse -= tied;
    const score = scoreOf(pool, cut);
    for (const [better, places] of binomials(pool.count, kept).entries()) {
      const others = places * waysToTie(pool.count - better, kept - better, tied, worse);
      for (const [sum, count] of repeatWays(betterScores, better)) {
        addWays(ways, sum + (kept - better) * score, count * others);
      }
    }
    addWays(betterScores, score, tied);
  }
  return ways;
}

/** The ways for each of the dice to tie with the cut or be worse, when at least `needed` of them tie. */
function waysToTie(dice: number, needed: number, tied: bigint, worse: bigint): bigint {
  let tooFew = 0n;
  for (const [ties, places] of binomials(dice, needed).entries()) {
    tooFew += places * tied ** BigInt(ties) * worse ** BigInt(dice - ties);
  }
  return (tied + worse) ** BigInt(dice) - tooFew;
}

/** The ways to choose 0, 1, 2 and so on of `size` things, as far as `length` entries. */
function binomials(size: number, length: number): readonly bigint[] {
  const row: bigint[] = [];
  let choices = 1n;
  for (let chosen = 0; chosen < length; chosen += 1) {
    row.push(choices);
    choices = (choices * BigInt(size - chosen)) / BigInt(chosen + 1);
  }
  return row;
}
