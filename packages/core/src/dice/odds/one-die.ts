import { facesOf, sidesOf } from "../die.ts";
import { clamped, type Pool, scoreOf, waysToEnd, waysToEndOn } from "../pool.ts";
import { addWays, type Ways } from "./ways.ts";

/** The values that one die of the pool can settle on, in ascending order. */
export function valuesOfDie(pool: Pool): Ways {
  const faces = facesOf(pool.die);
  let throws = faces.map((face) => ({ value: face, count: waysToEndOn(pool, { sign: "=", target: face }) }));
  for (let digit = 1; digit < pool.digits; digit += 1)
    throws = throws.flatMap(({ value, count }) => faces.map((face) => ({ value: 10 * value + face, count })));
  const ways = new Map<number, bigint>();
  for (const { value, count } of throws) addWays(ways, clamped(pool, value), BigInt(count));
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
  const values = sidesOf(pool.die) ** pool.digits;
  const outOf = pool.digits > 1 ? values : waysToEnd(pool);
  return { values, outOf: BigInt(outOf), bits: Math.log2(outOf) };
}
