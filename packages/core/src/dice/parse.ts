import { FATE_DIE, numberedDie } from "./die.ts";
import { type Expression, hasDice, operation } from "./expression.ts";
import { MAX_NESTING } from "./limits.ts";
import type { Comparison, Pool, Reroll, Selection } from "./pool.ts";
import { Tokens } from "./tokens.ts";

/**
 * ```
 * sum     = product {("+" | "-") product}
 * product = factor {("*" | "/") factor}
 * factor  = ["+" | "-"] atom
 * atom    = number | [number] "d" pool | "(" sum ")"
 *         | ("floor" | "ceil") "(" division ")" | ("min" | "max") "(" sum "," sum {"," sum} ")"
 * ```
 */
export function parseExpression(notation: string): Expression {
  const tokens = new Tokens(notation);
  const expression = parseSum(tokens, 0);
  if (tokens.peek() !== undefined) tokens.refuseExpecting("+, -, * or /");
  return expression;
}

function parseSum(tokens: Tokens, depth: number): Expression {
  if (depth > MAX_NESTING) tokens.refuse(`brackets nest more than ${MAX_NESTING} deep. Use fewer.`);
  let sum = parseProduct(tokens, depth);
  for (let sign = tokens.take("+", "-"); sign !== undefined; sign = tokens.take("+", "-")) {
    const term = parseProduct(tokens, depth);
    // Whoever types 2-8*10 means a range, and would be badly served by -78.
    if (sign === "-" && sum.kind === "constant" && !hasDice(term)) {
      tokens.refuse("a range must stand alone. Write its dice instead, as in 2d4*10 for ten times 2-8.");
    }
    sum = operation(sign, sum, term);
  }
  return sum;
}

function parseProduct(tokens: Tokens, depth: number): Expression {
  let product = parseFactor(tokens, depth);
  for (let sign = tokens.take("*", "/"); sign !== undefined; sign = tokens.take("*", "/")) {
    product = operation(sign, product, parseFactor(tokens, depth));
  }
  return product;
}

function parseFactor(tokens: Tokens, depth: number): Expression {
  const sign = tokens.take("+", "-");
  const operand = parseAtom(tokens, depth);
  return sign === "-" ? { kind: "negation", operand } : operand;
}

function parseAtom(tokens: Tokens, depth: number): Expression {
  const name = tokens.take("floor", "ceil", "min", "max");
  if (name === "floor" || name === "ceil") return parseRounding(tokens, depth, name);
  if (name === "min" || name === "max") return parseExtreme(tokens, depth, name);
  if (tokens.peek() === "(") return parseBracketed(tokens, depth);
  const value = tokens.takeNumber();
  if (tokens.take("d")) return parsePool(tokens, value ?? 1);
  return value === undefined ? tokens.refuseExpecting("dice or a number") : { kind: "constant", value };
}

function parseRounding(tokens: Tokens, depth: number, name: "floor" | "ceil"): Expression {
  const inner = parseBracketed(tokens, depth);
  if (inner.kind !== "operation" || inner.operator !== "/") {
    return tokens.refuse(`${name} rounds one division. Write it like ${name}(1d6/2)+1.`);
  }
  return operation(name, inner.left, inner.right);
}

function parseExtreme(tokens: Tokens, depth: number, name: "min" | "max"): Expression {
  skip(tokens, "(");
  let extreme = parseSum(tokens, depth + 1);
  skip(tokens, ",");
  do {
    extreme = operation(name, extreme, parseSum(tokens, depth + 1));
  } while (tokens.take(","));
  skip(tokens, ")");
  return extreme;
}

function parseBracketed(tokens: Tokens, depth: number): Expression {
  skip(tokens, "(");
  const inner = parseSum(tokens, depth + 1);
  skip(tokens, ")");
  return inner;
}

function skip(tokens: Tokens, sign: string): void {
  if (!tokens.take(sign)) tokens.refuseExpecting(`"${sign}"`);
}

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
