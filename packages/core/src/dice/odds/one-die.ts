import { facesOf, sidesOf } from "../die.ts";
import { type Pool, scoreOf, waysToEnd, waysToEndOn } from "../pool.ts";
import { addWays, type Ways } from "./ways.ts";

/** The values that one die of the pool can settle on, in ascending order. */
export function valuesOfDie(pool: Pool): Ways {
  const faces = facesOf(pool.die);
  const values = pool.isPaired ? faces.flatMap((tens) => faces.map((units) => 10 * tens + units)) : faces;
  const ways = new Map<number, bigint>();
  for (const value of values) addWays(ways, value, BigInt(waysToEndOn(pool, value)));
  return ways;
}

export function scoresOfDie(pool: Pool): Ways {
  const ways = new Map<number, bigint>();
  for (const [value, count] of valuesOfDie(pool)) addWays(ways, scoreOf(pool, value), count);
  return ways;
}

/** The size of one die, found without listing its faces. */
export interface DieSize {
  /** At most this many values. */
  readonly values: number;
  readonly outOf: bigint;
  readonly bits: number;
}

export function sizeOfDie(pool: Pool): DieSize {
  const values = pool.isPaired ? sidesOf(pool.die) ** 2 : sidesOf(pool.die);
  const outOf = pool.isPaired ? values : waysToEnd(pool);
  return { values, outOf: BigInt(outOf), bits: Math.log2(outOf) };
}
