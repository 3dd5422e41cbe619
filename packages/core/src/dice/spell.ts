import type { Expression, Operation } from "./expression.ts";
import type { Comparison, Pool } from "./pool.ts";

/** The canonical spelling: no spaces, every count written out, and only the brackets that shape the tree. */
export function spell(expression: Expression): string {
  switch (expression.kind) {
    case "constant":
      return String(expression.value);
    case "pool":
      return spellPool(expression);
    case "negation":
      return `-${spellOperand(expression.operand, ATOM)}`;
    case "operation":
      return spellOperation(expression);
  }
}

// How tightly each form of the grammar binds.
const SUM = 0;
const PRODUCT = 1;
const FACTOR = 2;
const ATOM = 3;

function spellPool(pool: Pool): string {
  const { count, die, digits, reroll, least, most, selection, success } = pool;
  return [
    count,
    [die.name, "d66", "d666digits"][digits - 1],
    reroll === null ? "" : `${reroll.rule}${spellComparison(reroll.when)}`,
    spellExplosion(pool),
    least === null ? "" : `min${least}`,
    most === null ? "" : `max${most}`,
    selection === null ? "" : `${selection.rule}${selection.count}`,
    success === null ? "" : spellComparison(success),
  ].join("");
}

/** The highest face goes without saying, unless a count of successes would be taken for the faces that explode. */
function spellExplosion({ die, explosion, selection, success }: Pool): string {
  if (explosion === null) return "";
  const { rule, when } = explosion;
  const isUsual = when.sign === "=" && when.target === die.highest;
  return isUsual && (success === null || selection !== null) ? rule : `${rule}${spellComparison(when)}`;
}

function spellComparison({ sign, target }: Comparison): string {
  return sign === "=" ? String(target) : `${sign}${target}`;
}

function spellOperation(expression: Operation): string {
  const { operator, left, right } = expression;
  if (operator === "min" || operator === "max") return `${operator}(${spellArguments(expression)})`;
  if (operator === "floor" || operator === "ceil") {
    return `${operator}(${spellOperation({ ...expression, operator: "/" })})`;
  }
  const binding = bindingOf(expression);
  return `${spellOperand(left, binding)}${operator}${spellOperand(right, binding + 1)}`;
}

/** `max(a,b,c)` is held as `max(max(a,b),c)`, which could nest too deep to be read back. */
function spellArguments({ operator, left, right }: Operation): string {
  const first = left.kind === "operation" && left.operator === operator ? spellArguments(left) : spell(left);
  return `${first},${spell(right)}`;
}

function spellOperand(operand: Expression, leastBinding: number): string {
  return bindingOf(operand) < leastBinding ? `(${spell(operand)})` : spell(operand);
}

function bindingOf(expression: Expression): number {
  if (expression.kind === "negation") return FACTOR;
  if (expression.kind !== "operation") return ATOM;
  if (expression.operator === "+" || expression.operator === "-") return SUM;
  return expression.operator === "*" || expression.operator === "/" ? PRODUCT : ATOM;
}
