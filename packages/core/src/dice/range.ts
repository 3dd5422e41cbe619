import { refuse } from "../text/refusal.ts";
import { MAX_DICE } from "./limits.ts";
import { tokensOf } from "./tokens.ts";

/** How old books give dice: "2-8" for 2d4. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

export function rangeIn(notation: string): Range | null {
  const ends = /^(\d{1,15}) - (\d{1,15})$/.exec(tokensOf(notation).join(" "));
  return ends === null ? null : { low: Number(ends[1]), high: Number(ends[2]) };
}

/** The notation of the dice that a range stands for. */
export function diceForRange({ low, high }: Range): string {
  if (high < low) {
    refuse(`${low}-${high} is read as a range, and its high end is below its low end. Write ${high}-${low}.`);
  }
  let scale = 1;
  while (dividesByTen(low / scale, high / scale)) scale *= 10;
  const dice = diceBetween(low / scale, high / scale);
  return scale === 1 ? dice : `(${dice})*${scale}`;
}

/** Largest first, so that the first to fit needs the fewest dice. */
const COMMON_SIDES: readonly number[] = [100, 20, 12, 10, 8, 6, 4, 3];

/** A tenth of the range must still hold three values: 10-20 is no coin toss between its ends. */
function dividesByTen(low: number, high: number): boolean {
  return low % 10 === 0 && high % 10 === 0 && high - low >= 20;
}

function diceBetween(low: number, high: number): string {
  if (low === high) return String(low);
  if (COMMON_SIDES.includes(high / low)) return `${low}d${high / low}`;
  // 1-50 means a d50, though 7d8-6 has the same ends. 1-66 cannot, as a d66 starts at 11.
  if (low === 1 && high !== 66) return `1d${high}`;
  const span = high - low;
  const fits = (sides: number): boolean => span % (sides - 1) === 0 && span / (sides - 1) <= MAX_DICE;
  const sides = COMMON_SIDES.find(fits) ?? span + 1;
  const count = span / (sides - 1);
  return `${count}d${sides}${signed(low - count)}`;
}

function signed(constant: number): string {
  if (constant === 0) return "";
  return constant > 0 ? `+${constant}` : String(constant);
}
