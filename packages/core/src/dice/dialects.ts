import * as Result from "effect/Result";
import { attempt, refuse } from "../text/refusal.ts";
import type { Expression } from "./expression.ts";
import { parseExpression } from "./parse.ts";
import { LABEL } from "./tokens.ts";

/** What another dice roller takes, what it means there, and what may stand in its place here. */
type Dialect = readonly [written: RegExp, meaning: string, ...nearest: Spelling[]];
type Spelling = string | ((...found: string[]) => string);

/** Lower-case patterns. A letter counts only where it is no part of a longer word. */
const DIALECTS: readonly Dialect[] = [
  [/[@?]\{[^}]*\}/g, "Roll20 fills that in from a sheet or a question. Write the number itself."],
  [/@[\w.]+/g, "Foundry fills that in from a sheet. Write the number itself."],
  [
    /(?<=[\d%])r(?=[\d<>=])/g,
    "r rerolls once in Foundry, and until the face is gone in Roll20. Write ro to reroll once, or rr to keep rerolling.",
    "ro",
    "rr",
  ],
  [
    /(?<=\d)r(?:o|r)?(?![a-z\d<>=])/g,
    "Foundry rerolls a 1 if no face is named. Name the face.",
    "ro1",
    "rr1",
  ],
  [
    /(?<=\d)ra(?=[\d<>])/g,
    "ra is Avrae's, and adds one die once. Here a die explodes as often as it can.",
    "e",
  ],
  [/(?<=\d)xo?(?![a-z\d(.]| +[\d(])/g, "x explodes in Foundry, and multiplies here.", "!"],
  [/(?<=\d) ?ie(?=\d)/g, "ie is how Dice Maiden explodes.", "!"],
  [
    /(?<=!)p(?![a-z])/g,
    "!p is Roll20's penetrating die, which takes 1 from each added die. There is none here.",
    "",
  ],
  [
    /(?<=\d)cs([<>])(=?)(\d+)/g,
    "cs counts successes in Foundry, and only colours a die in Roll20.",
    (_all, sign, equals, face) => `${sign}=${Number(face) + (equals ? 0 : sign === ">" ? 1 : -1)}`,
  ],
  [/(?<=\d) ?t(?=\d)/g, "t is how Dice Maiden counts successes.", ">="],
  [
    /(?<=\d) ?[cd]?f[<>=]*\d+/g,
    "Roll20 and Foundry count or mark failures so. Here only successes count.",
    "",
  ],
  [/(?<=[\d!])s[ad]?(?![a-z])/g, "s sorts the dice in Roll20. Here they stay in the order rolled.", ""],
  [/(?<=\d)uo?(?![a-z])/g, "u rerolls doubles in RPG Dice Roller. Here only named faces are rerolled.", ""],
  [/(?<=df)\.\d/g, "dF.1 and dF.2 are RPG Dice Roller's. Here there is only the usual Fate die.", ""],
  [/(?<![a-z])w(?=\d)/g, "W is the German for d.", "d"],
  [
    /(?<![a-z] ?)\(([^()]*,[^()]*)\)/g,
    "That is one of Avrae's sets. Here a group stands in braces.",
    (_all, parts) => `{${parts}}`,
  ],
  [/\)d[\d(]|\dd\(/g, "Roll20 and Foundry can work out how many dice, or sides. Roll that first."],
  [
    /round(?=\()/g,
    "round is Roll20's and Foundry's. Here a division says which way it rounds.",
    "floor",
    "ceil",
  ],
  [/\/\//g, "// is Avrae's. Here every division rounds down.", "/"],
  [
    /\*\*|\^|(?<!d)%|(?:abs|sqrt|pow)\(/g,
    "Roll20 and RPG Dice Roller have more arithmetic. Here there are +, -, *, /, min, max, floor and ceil.",
  ],
];

/** Parses dice. If they are in the dialect of another dice roller, the refusal names it and the nearest spelling. */
export function parseOrAdvise(notation: string): Expression {
  const read = attempt(() => parseExpression(notation));
  if (Result.isSuccess(read)) return read.success;
  const text = notation.toLowerCase().replace(LABEL, "").trim();
  const [written, meaning, ...nearest] = DIALECTS.find(([pattern]) => text.search(pattern) >= 0) ?? [];
  if (written === undefined || !/[dw][\d%f(]/.test(text)) throw read.failure;
  const offers = nearest
    .map((spelling) => text.replace(written, typeof spelling === "string" ? () => spelling : spelling))
    .filter((offer) => Result.isSuccess(attempt(() => parseExpression(offer))));
  const advice = offers.length > 0 ? ` The nearest is ${offers.join(" or ")}.` : "";
  return refuse(`Cannot read the dice "${notation.trim()}": ${meaning}${advice}`);
}
