import { diceIfAny } from "../dice/notation.ts";

/** Dice that stand in a row's text. */
export interface DiceInText {
  readonly start: number;
  readonly end: number;
  readonly dice: string;
}

/** More than any real row holds. The rest stay as they are written. */
const MOST_DICE_IN_ROW = 20;

const NOTATION = String.raw`\d{0,3}d(?:\d{1,4}|%)(?: ?[-+] ?\d{1,4}(?![\dd]))?(?: ?[x×*] ?\d{1,6}(?:,000)?)?`;

/** Only at the start is "2-8" taken for dice. Elsewhere it is as likely to be "levels 2-8". */
const DICE = new RegExp(
  String.raw`^\d{1,4}[-–—]\d{1,4}(?= \p{L})|(?<![\p{L}\p{N}])${NOTATION}(?![\p{L}\p{N}])`,
  "giu",
);

export function diceInText(text: string): DiceInText[] {
  return [...text.matchAll(DICE)].slice(0, MOST_DICE_IN_ROW).flatMap(({ 0: written, index }) => {
    const dice = readDice(written.replace(",", ""));
    return dice === undefined ? [] : [{ start: index, end: index + written.length, dice }];
  });
}

/** The canonical spelling, if the text is dice. */
export function readDice(text: string): string | undefined {
  return diceIfAny(text)?.text;
}
