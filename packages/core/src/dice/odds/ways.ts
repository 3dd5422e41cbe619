import { calculate, type Operator } from "../expression.ts";

/** For each total that can come up, in how many equally likely ways it does. */
export type Ways = ReadonlyMap<number, bigint>;

export function addWays(ways: Map<number, bigint>, total: number, count: bigint): void {
  if (count !== 0n) ways.set(total, (ways.get(total) ?? 0n) + count);
}

export function allWays(ways: Ways): bigint {
  let all = 0n;
  for (const count of ways.values()) all += count;
  return all;
}

/** Every total, added once for each way that it comes up. */
export function sumOfTotals(ways: Ways): bigint {
  let sum = 0n;
  for (const [total, count] of ways) sum += BigInt(total) * count;
  return sum;
}

/** Joins two independent rolls, a step for each pair of totals. */
export function combineWays(operator: Operator, left: Ways, right: Ways): Ways {
  const combined = new Map<number, bigint>();
  for (const [leftTotal, leftCount] of left) {
    for (const [rightTotal, rightCount] of right) {
      addWays(combined, calculate(operator, leftTotal, rightTotal), leftCount * rightCount);
    }
  }
  return combined;
}

/**
 * The sum of several like dice, a step for each total and face, however many dice there are.
 *
 * The counts are the coefficients c of the polynomial p^n, where p has a term for each face. J. C. P. Miller's
 * recurrence gives each from those before it: k p[0] c[k] is the sum over i > 0 of ((n + 1) i - k) p[i] c[k - i].
 */
export function repeatWays(die: Ways, times: number): Ways {
  if (times === 0) return new Map([[0, 1n]]);
  if (times === 1) return die;
  const [first, ...rest] = [...die].sort(([a], [b]) => a - b);
  if (first === undefined) return die;
  const [lowest, lowestCount] = first;
  const [highest] = rest.at(-1) ?? first;
  const counts = [lowestCount ** BigInt(times)];
  for (let k = 1; k <= times * (highest - lowest); k += 1) {
    let sum = 0n;
    for (const [face, count] of rest) {
      const i = face - lowest;
      if (i > k) break;
      sum += BigInt((times + 1) * i - k) * count * (counts[k - i] ?? 0n);
    }
    counts.push(sum / (BigInt(k) * lowestCount));
  }
  const sums = new Map<number, bigint>();
  for (const [k, count] of counts.entries()) addWays(sums, times * lowest + k, count);
  return sums;
}
