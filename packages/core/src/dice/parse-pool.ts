import { type Die, FATE_DIE, numberedDie } from "./die.ts";
import type { Comparison, Explosion, Pool, Reroll, Selection } from "./pool.ts";
import type { Tokens } from "./tokens.ts";

/** Reads what follows the "d": `die [reroll] [explosion] ["min" number] ["max" number] [selection] [success]`. */
export function parsePool(tokens: Tokens, count: number): Pool {
  const { die, digits } = parseDie(tokens);
  const reroll = parseReroll(tokens);
  const explosion = parseExplosion(tokens, die);
  const least = parseLimit(tokens, "min");
  const most = parseLimit(tokens, "max");
  const selection = parseSelection(tokens);
  const success = parseSuccess(tokens);
  if (tokens.take("rr", "ro", "!", "!!", "min", "max", "kh", "kl", "dh", "dl", "<=", ">=")) {
    tokens.refuse(
      "write at most one of each, in this order: a reroll, !, min, max, a keep or drop, a count of successes. " +
        "For example, 4d6ro1kh3.",
    );
  }
  return { kind: "pool", count, die, digits, reroll, explosion, least, most, selection, success };
}

export function parseSelection(tokens: Tokens): Selection | null {
  const rule = tokens.take("kh", "kl", "dh", "dl");
  return rule === undefined ? null : { rule, count: tokens.takeNumber() ?? 1 };
}

function parseDie(tokens: Tokens): Pick<Pool, "die" | "digits"> {
  if (tokens.take("f")) return { die: FATE_DIE, digits: 1 };
  const sides = parseSides(tokens);
  // Logs hold "1d666" for a die of 666 sides, so the three d6 need a spelling of their own.
  const isDigits = sides === 66 || (sides === 666 && tokens.take("digits") !== undefined);
  return isDigits
    ? { die: numberedDie(6), digits: String(sides).length }
    : { die: numberedDie(sides), digits: 1 };
}

function parseSides(tokens: Tokens): number {
  if (tokens.take("%", "00")) return 100;
  if (tokens.take("000")) return 1000;
  return tokens.takeNumber() ?? tokens.refuseExpecting("the number of sides");
}

function parseReroll(tokens: Tokens): Reroll | null {
  const rule = tokens.take("ro", "rr");
  if (rule === undefined) return null;
  return { rule, when: parseFaces(tokens) ?? tokens.refuseExpecting("the face to reroll") };
}

function parseExplosion(tokens: Tokens, die: Die): Explosion | null {
  if (tokens.take("e"))
    return { rule: "!", when: parseFaces(tokens) ?? tokens.refuseExpecting("the face that explodes") };
  const rule = tokens.take("!", "!!");
  if (rule === undefined) return null;
  refuseStrictSign(tokens, "for the faces that explode, as in 5d10!>=9");
  return { rule, when: parseFaces(tokens) ?? { sign: "=", target: die.highest } };
}

/** Strict signs become inclusive ones, so that the canonical text leaves no doubt about how they were read. */
function parseFaces(tokens: Tokens): Comparison | undefined {
  const sign = tokens.take("=", "<", "<=", ">", ">=");
  const target = tokens.takeNumber();
  if (target === undefined) return sign && tokens.refuseExpecting("a face");
  if (sign === "<") return { sign: "<=", target: target - 1 };
  if (sign === ">") return { sign: ">=", target: target + 1 };
  return { sign: sign ?? "=", target };
}

function parseLimit(tokens: Tokens, word: "min" | "max"): number | null {
  if (!tokens.take(word)) return null;
  return tokens.takeNumber() ?? tokens.refuseExpecting(`a number after ${word}`);
}

function parseSuccess(tokens: Tokens): Comparison | null {
  refuseStrictSign(tokens, "to count successes, as in 5d10>=8");
  const sign = tokens.take("<=", ">=");
  if (sign === undefined) return null;
  return { sign, target: tokens.takeNumber() ?? tokens.refuseExpecting("the number that a success needs") };
}

function refuseStrictSign(tokens: Tokens, use: string): void {
  const strict = tokens.take("<", ">");
  if (strict === undefined) return;
  tokens.refuse(
    `${strict} includes the number itself in Roll20, and leaves it out elsewhere. Write ${strict}= ${use}.`,
  );
}
