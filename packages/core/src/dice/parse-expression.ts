import { type Expression, hasDice, operation } from "./expression.ts";
import { MAX_NESTING } from "./limits.ts";
import { parsePool } from "./parse-pool.ts";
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
