import { refuse } from "../text/refusal.ts";
import { type Die, FATE_DIE } from "./die.ts";
import { evaluate, type Rolled } from "./evaluate.ts";
import { poolsOf } from "./expression.ts";
import { readSum } from "./given-sum.ts";
import type { Dice } from "./notation.ts";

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
