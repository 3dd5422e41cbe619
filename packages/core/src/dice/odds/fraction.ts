/** Not kept in lowest terms, as reducing costs more than the arithmetic. The denominator is positive. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export function calculateFraction(operator: "+" | "-" | "*", left: Fraction, right: Fraction): Fraction {
  const denominator = left.denominator * right.denominator;
  if (operator === "*") return { numerator: left.numerator * right.numerator, denominator };
  const first = left.numerator * right.denominator;
  const second = right.numerator * left.denominator;
  return { numerator: operator === "+" ? first + second : first - second, denominator };
}

export function inLowestTerms({ numerator, denominator }: Fraction): Fraction {
  const divisor = greatestCommonDivisor(numerator < 0n ? -numerator : numerator, denominator);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** In lowest terms: "15869/1296", "7", "-1/2". */
export function spellFraction(fraction: Fraction): string {
  const { numerator, denominator } = inLowestTerms(fraction);
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

/** Divides by a count that may be far beyond the largest number, as the 6^1000 ways to roll 1000d6 are. */
export function dividingBy(denominator: bigint): (numerator: bigint) => number {
  const excessBits = BigInt(Math.max(0, denominator.toString(2).length - BITS_THAT_FIT));
  const divisor = Number(denominator >> excessBits);
  return (numerator: bigint): number => Number(numerator >> excessBits) / divisor;
}

/** Numbers end at 2^1024, and a numerator may be 2^53 times its denominator. */
const BITS_THAT_FIT = 960;

function greatestCommonDivisor(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}
