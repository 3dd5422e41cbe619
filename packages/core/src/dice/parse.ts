import { constant, type Expression, hasDice, operation } from "./expression.ts";
import { MAX_NESTING } from "./limits.ts";
import { parsePool, parseSelection } from "./parse-pool.ts";
import { keepsLowest, keptCount } from "./pool.ts";
import { Tokens } from "./tokens.ts";

/**
 * ```
 * sum     = product {("+" | "-") product}
 * product = (factor | decimal) {("*" | "/") (factor | decimal)}
 * factor  = ["+" | "-"] atom
 * atom    = number | [number] "d" pool | "(" sum ")" | "{" sum {"," sum} "}" [selection]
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

/** A decimal is held as a fraction, whose division comes last so that the product is rounded once. */
function parseProduct(tokens: Tokens, depth: number): Expression {
  let product: Expression | undefined;
  let divisor = 1;
  for (let sign: "*" | "/" | undefined = "*"; sign !== undefined; sign = tokens.take("*", "/")) {
    const decimal = tokens.takeDecimal();
    if (decimal === undefined) {
      const factor = parseFactor(tokens, depth);
      product = product ? operation(sign, product, factor) : factor;
      continue;
    }
    const { numerator, denominator } = decimal;
    const [over, under] = sign === "*" ? [numerator, denominator] : [denominator, numerator];
    if (!product && tokens.peek() !== "*")
      tokens.refuse("a decimal can only multiply or divide, as in 2d6*1.5.");
    if (!product || over !== 1n)
      product = product ? operation("*", product, constant(Number(over))) : constant(Number(over));
    divisor *= Number(under);
  }
  if (!product || !Number.isSafeInteger(divisor))
    return tokens.refuse("the decimals have too many digits. Use fewer.");
  return divisor === 1 ? product : operation("/", product, constant(divisor));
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
  if (tokens.take("{")) return parseGroup(tokens, depth);
  const value = tokens.takeNumber();
  if (tokens.take("d")) return parsePool(tokens, value ?? 1);
  return value === undefined ? tokens.refuseExpecting("dice or a number") : constant(value);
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

/** Roll20's and Foundry's `{1d8,1d6}kh1`, which is held as `max(1d8,1d6)`. */
function parseGroup(tokens: Tokens, depth: number): Expression {
  const parts = [parseSum(tokens, depth + 1)];
  while (tokens.take(",")) parts.push(parseSum(tokens, depth + 1));
  skip(tokens, "}");
  const group = { selection: parseSelection(tokens) };
  const kept = keptCount(group, parts.length);
  if (group.selection !== null && (parts.length === 1 || (kept !== 1 && kept !== parts.length))) {
    tokens.refuse(
      "of a group in Roll20's or Foundry's braces, only the best or the worst can be kept, as in {1d8,1d6}kh1. " +
        "Like dice need no braces: 4d6kh3.",
    );
  }
  const extreme = keepsLowest(group) ? "min" : "max";
  return parts.reduce((left, right) => operation(kept === 1 ? extreme : "+", left, right));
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
