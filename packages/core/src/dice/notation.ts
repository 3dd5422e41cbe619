import * as Result from "effect/Result";
import { memoised } from "../text/memoised.ts";
import { attempt, refuse } from "../text/refusal.ts";
import { checkRollable } from "./check-rollable.ts";
import { parseOrAdvise } from "./dialects.ts";
import type { Expression } from "./expression.ts";
import { MAX_NOTATION_LENGTH } from "./limits.ts";
import { parseExpression } from "./parse.ts";
import { diceForRange, rangeIn } from "./range.ts";
import { spell } from "./spell.ts";

export { MAX_DICE, MAX_NESTING, MAX_NOTATION_LENGTH, MAX_SIDES } from "./limits.ts";

/** Dice that are known to be rollable. */
export interface Dice {
  /** The canonical spelling, which parses back to the same dice. */
  readonly text: string;
  readonly expression: Expression;
}

/**
 * Logged rolls, stored tables and recorded commands are all read by this. So it may come to take what it once refused,
 * but what it has taken must keep its meaning. A new reading of old words belongs in `readTyped`.
 */
export const parseDice: (notation: string) => Dice = memoised(readNotation);

export function diceIfAny(notation: string): Dice | undefined {
  return Result.getOrUndefined(attempt(() => parseDice(notation)));
}

/** Whether the notation is read as an old-school range, such as "2-8" for 2d4. */
export function isRange(notation: string): boolean {
  return notation.length <= MAX_NOTATION_LENGTH && rangeIn(notation) !== null;
}

function readNotation(notation: string): Dice {
  checkLength(notation);
  if (notation.trim() === "") refuse("No dice were given. Write dice like d20, 2d6+3 or 4d6kh3.");
  const range = rangeIn(notation);
  return diceOf(range === null ? parseOrAdvise(notation) : parseExpression(diceForRange(range)));
}

export function diceOf(expression: Expression): Dice {
  checkRollable(expression);
  const text = spell(expression);
  // The log holds the canonical spelling, which may be longer than what was typed and must parse too.
  checkLength(text);
  return { text, expression };
}

function checkLength(notation: string): void {
  if (notation.length > MAX_NOTATION_LENGTH) {
    refuse(
      `Written out, these dice take more than ${MAX_NOTATION_LENGTH} characters. Split them into several rolls.`,
    );
  }
}
