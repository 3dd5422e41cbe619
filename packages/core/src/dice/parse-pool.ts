import { FATE_DIE, numberedDie } from "./die.ts";
import type { Comparison, Pool, Reroll, Selection } from "./pool.ts";
import type { Tokens } from "./tokens.ts";

/** Reads what follows the "d": `die [reroll] ["!"] [selection] [success]`. */
export function parsePool(tokens: Tokens, count: number): Pool {
  const { die, isPaired } = parseDie(tokens);
  const reroll = parseReroll(tokens);
  const explodes = parseExplosion(tokens);
  const selection = parseSelection(tokens);
  const success = parseSuccess(tokens);
  if (tokens.take("r", "rr", "ro", "!", "kh", "kl", "dh", "dl", "<=", ">=")) {
    tokens.refuse(
      "write at most one of each, in this order: a reroll, !, a keep or drop, a count of successes. " +
        "For example, 4d6ro1kh3.",
    );
  }
  return { kind: "pool", count, die, isPaired, reroll, explodes, selection, success };
}

function parseDie(tokens: Tokens): Pick<Pool, "die" | "isPaired"> {
  if (tokens.take("f")) return { die: FATE_DIE, isPaired: false };
  const sides = parseSides(tokens);
  return sides === 66
    ? { die: numberedDie(6), isPaired: true }
    : { die: numberedDie(sides), isPaired: false };
}

function parseSides(tokens: Tokens): number {
  if (tokens.take("%", "00")) return 100;
  if (tokens.take("000")) return 1000;
  return tokens.takeNumber() ?? tokens.refuseExpecting("the number of sides");
}

function parseReroll(tokens: Tokens): Reroll | null {
  if (tokens.take("r")) {
    tokens.refuse(
      "r rerolls once in Foundry, and until the face is gone in Roll20. " +
        "Write ro to reroll once, or rr to keep rerolling.",
    );
  }
  const rule = tokens.take("ro", "rr");
  if (rule === undefined) return null;
  const sign = tokens.take("=", "<", "<=", ">", ">=") ?? "=";
  const target = tokens.takeNumber() ?? tokens.refuseExpecting("the face to reroll");
  // Strict signs become inclusive ones, so that the canonical text leaves no doubt about how they were read.
  if (sign === "<") return { rule, when: { sign: "<=", target: target - 1 } };
  if (sign === ">") return { rule, when: { sign: ">=", target: target + 1 } };
  return { rule, when: { sign, target } };
}

function parseExplosion(tokens: Tokens): boolean {
  if (!tokens.take("!")) return false;
  if (tokens.take("=", "<", "<=", ">", ">=")) {
    tokens.refuse(
      "a comparison after ! could say which faces explode, or which are successes. " +
        "Leave it out: ! explodes on the highest face.",
    );
  }
  return true;
}

function parseSelection(tokens: Tokens): Selection | null {
  const rule = tokens.take("kh", "kl", "dh", "dl");
  return rule === undefined ? null : { rule, count: tokens.takeNumber() ?? 1 };
}

function parseSuccess(tokens: Tokens): Comparison | null {
  const strict = tokens.take("<", ">");
  if (strict !== undefined) {
    tokens.refuse(
      `${strict} includes the number itself in Roll20, and leaves it out elsewhere. ` +
        `Write ${strict}= to count successes, as in 5d10${strict}=8.`,
    );
  }
  const sign = tokens.take("<=", ">=");
  if (sign === undefined) return null;
  return { sign, target: tokens.takeNumber() ?? tokens.refuseExpecting("the number that a success needs") };
}
