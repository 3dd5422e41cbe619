import { diceForRange } from "../../../dice/range.ts";
import type { Span } from "../../ranges.ts";
import { diceInText, readDice } from "../../row-dice.ts";

/** "d6/d12" or "d6 or d12": the smaller die by day, say. */
export const CHOICE_OF_DICE = /\d*d[\d%]+(?: ?(?:\/|or) ?\d*d[\d%]+)+/i;

/** The dice in a header such as "d20", "dice: 2d6" or "Roll (d%)". A choice of dice is given as it stands. */
export function diceNamedIn(header: string): string | undefined {
  const text = header.replace(/^dice: ?/i, "");
  if (!/d[\d%f]/i.test(text)) return undefined;
  return (
    CHOICE_OF_DICE.exec(text)?.[0] ??
    readDice(text) ??
    diceInText(text).find(({ start, end }) => /d/i.test(text.slice(start, end)))?.dice
  );
}

/** The dice that a DM would pick up for these rows, where nothing names any. */
export function diceFitting(spans: readonly Span[], isPercentile: boolean): string {
  const ends = spans.flatMap(({ min, max }) => [min, max]).filter(Number.isFinite);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const isDigits = ends.every((end) => /^[1-6]+$/.test(String(end)));
  if (isDigits && (low === 11 || low === 111) && high === 6 * low) return `1d${high}`;
  if (isPercentile && low > 0 && high > 50 && high <= 100) return "1d100";
  if (low > 1 && low <= 4 && [4, 6, 8, 10, 12].includes(high / low)) return diceForRange({ low, high });
  const offset = low === 1 ? "" : `${low > 0 ? "+" : ""}${low - 1}`;
  return `${evenDie(high - low + 1)}${offset}`;
}

/** A die with so many equal faces. "d66" is taken: it means two dice read as tens and units. */
export function evenDie(sides: number): string {
  return sides === 66 ? "1d67rr67" : `1d${sides}`;
}
