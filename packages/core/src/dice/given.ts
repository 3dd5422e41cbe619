import * as Result from "effect/Result";
import { attempt, refuse } from "../text/refusal.ts";
import { type Die, FATE_DIE } from "./die.ts";
import { evaluate, type Rolled } from "./evaluate.ts";
import { type Expression, hasDice, poolsOf } from "./expression.ts";
import type { Dice } from "./notation.ts";
import type { Pool } from "./pool.ts";

/** Reads what real dice showed: each face in the order drawn ("7,4" or "7 4"), or their sum ("11"). */
export function readGiven(dice: Dice, shown: string): Rolled {
  const words = shown.match(/[^\s,]+/g) ?? [];
  const [word = ""] = words;
  const isSum = words.length === 1 && WHOLE_NUMBER.test(word) && hasSeveralDice(dice);
  if (isSum) return readSum(dice, wholeNumber(word));
  // "10,1" is two rolls of a d100 where two are called for, and otherwise its tens and its units.
  const read = attempt(() => readFaces(dice, words));
  if (Result.isSuccess(read)) return read.success;
  return Result.getOrThrowWith(
    attempt(() => readFaces(dice, words, true)),
    () => read.failure,
  );
}

const WHOLE_NUMBER = /^[+-]?\d{1,15}$/;

/** What is printed on a die, where that is not the number that it counts as. */
const MARKINGS: ReadonlyMap<string, number> = new Map([
  ["d10 0", 10],
  ["d100 00", 100],
  ["d1000 000", 1000],
  ["dF +", 1],
  ["dF -", -1],
]);

/** What is printed on each of the ten-sided dice that are thrown together for a larger one. */
const PLACES: ReadonlyMap<string, readonly RegExp[]> = new Map([
  ["d100", [/^\d0$/, /^\d$/]],
  ["d1000", [/^\d00$/, /^\d0$/, /^\d$/]],
]);

const LONGEST_QUOTE = 20;

function hasSeveralDice(dice: Dice): boolean {
  return poolsOf(dice.expression).reduce((total, { count }) => total + count, 0) > 1;
}

function readFaces(dice: Dice, words: readonly string[], isByPlaces = false): Rolled {
  const unread = [...words];
  const rolled = evaluate(dice, ({ die, digits }) => {
    const places = isByPlaces ? PLACES.get(die.name) : undefined;
    if (places?.every((place, at) => place.test(unread[at] ?? "")))
      return unread.splice(0, places.length).reduce((sum, place) => sum + Number(place), 0) || die.highest;
    const word = unread.shift() ?? refuseTooFew(dice, die);
    if (word.length !== digits || !/^[1-6]+$/.test(word)) return readFace(die, word);
    unread.unshift(...word.slice(1));
    return readFace(die, word.charAt(0));
  });
  if (unread.length > 0) {
    const advice = poolsOf(dice.expression).some(({ die }) => PLACES.has(die.name))
      ? "Give percentile dice as one number, such as 47, or as tens and then units, such as 40,7."
      : `Leave out the last ${unread.length}.`;
    refuse(`Too many faces for ${dice.text}: it takes ${rolled.faces.length}. ${advice}`, "impossible-face");
  }
  return rolled;
}

function readFace(die: Die, word: string): number {
  const face = MARKINGS.get(`${die.name} ${word}`) ?? (WHOLE_NUMBER.test(word) ? wholeNumber(word) : null);
  if (face !== null && face >= die.lowest && face <= die.highest) return face;
  const quote = word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word;
  return refuse(`A ${die.name} cannot show "${quote}". Give ${choicesOn(die)}.`, "impossible-face");
}

/** "-0" is plain zero. */
function wholeNumber(word: string): number {
  return Number(word) || 0;
}

function refuseTooFew(dice: Dice, die: Die): never {
  return refuse(
    `Too few faces for ${dice.text}: a ${die.name} is still to be rolled. Add ${choicesOn(die)}.`,
    "impossible-face",
  );
}

function choicesOn(die: Die): string {
  return die === FATE_DIE ? "-1, 0 or 1" : `a face from ${die.lowest} to ${die.highest}`;
}

/** Reads one number as the sum of several dice, before modifiers. The faces are unknown, so none are stored. */
export function readSum(dice: Dice, sum: number): Rolled {
  if (!dependsOnlyOnSum(dice.expression)) {
    refuse(`One number cannot settle ${dice.text}. Give each face, with commas between.`, "impossible-face");
  }
  const pools = poolsOf(dice.expression);
  const lowest = pools.reduce((total, { count, die }) => total + count * die.lowest, 0);
  const highest = pools.reduce((total, { count, die }) => total + count * die.highest, 0);
  if (sum < lowest || sum > highest) {
    refuse(
      `The dice of ${dice.text} cannot add up to ${sum}. ` +
        `Give their sum before modifiers, from ${lowest} to ${highest}, or each face.`,
      "impossible-face",
    );
  }
  // Any faces with this sum give the same total, so the first dice take as much of it as they can.
  let spare = sum - lowest;
  const { total } = evaluate(dice, ({ die }) => {
    const share = Math.min(spare, die.highest - die.lowest);
    spare -= share;
    return die.lowest + share;
  });
  return { faces: [], total, dropped: [] };
}

/** Whether all the dice are added together before anything else is done to them. */
function dependsOnlyOnSum(expression: Expression): boolean {
  if (expression.kind === "negation") return dependsOnlyOnSum(expression.operand);
  if (expression.kind === "operation") {
    if (!hasDice(expression.left)) return dependsOnlyOnSum(expression.right);
    if (!hasDice(expression.right)) return dependsOnlyOnSum(expression.left);
  }
  return isSumPlusConstant(expression);
}

function isSumPlusConstant(expression: Expression): boolean {
  if (!hasDice(expression)) return true;
  if (expression.kind === "pool") return isPlain(expression);
  if (expression.kind !== "operation") return false;
  const { operator, left, right } = expression;
  if (operator === "+") return isSumPlusConstant(left) && isSumPlusConstant(right);
  return operator === "-" && isSumPlusConstant(left) && !hasDice(right);
}

function isPlain({ digits, reroll, explosion, least, most, selection, success }: Pool): boolean {
  return digits === 1 && [reroll, explosion, least, most, selection, success].every((rule) => rule === null);
}
