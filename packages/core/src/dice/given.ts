import { refuse } from "../text/refusal.ts";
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
  return isSum ? readSum(dice, wholeNumber(word)) : readFaces(dice, words);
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

const LONGEST_QUOTE = 20;

function hasSeveralDice(dice: Dice): boolean {
  return poolsOf(dice.expression).reduce((total, { count }) => total + count, 0) > 1;
}

function readFaces(dice: Dice, words: readonly string[]): Rolled {
  const unread = [...words];
  const rolled = evaluate(dice, ({ die, isPaired }) => {
    const word = unread.shift() ?? refuseTooFew(dice, die);
    if (!isPaired || !/^[1-6]{2}$/.test(word)) return readFace(die, word);
    unread.unshift(word.charAt(1));
    return readFace(die, word.charAt(0));
  });
  if (unread.length > 0) {
    refuse(
      `Too many faces for ${dice.text}: it takes ${rolled.faces.length}. Leave out the last ${unread.length}.`,
      "impossible-face",
    );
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

function isPlain({ isPaired, reroll, explodes, selection, success }: Pool): boolean {
  return !isPaired && !explodes && reroll === null && selection === null && success === null;
}
