import type { Pool } from "./pool.ts";

export type Expression = Constant | Pool | Negation | Operation;

export interface Constant {
  readonly kind: "constant";
  readonly value: number;
}

export interface Negation {
  readonly kind: "negation";
  readonly operand: Expression;
}

export interface Operation {
  readonly kind: "operation";
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

/** `floor` and `ceil` are divisions that say how they round, so that no value is ever a fraction. */
export type Operator = "+" | "-" | "*" | "/" | "floor" | "ceil" | "min" | "max";

export function constant(value: number): Constant {
  return { kind: "constant", value };
}

export function operation(operator: Operator, left: Expression, right: Expression): Operation {
  return { kind: "operation", operator, left, right };
}

/** Never gives -0, which would not survive a trip through JSON. */
export function calculate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left === 0 || right === 0 ? 0 : left * right;
    case "/":
    case "floor":
      return Math.floor(left / right) || 0;
    case "ceil":
      return Math.ceil(left / right) || 0;
    case "min":
      return Math.min(left, right);
    case "max":
      return Math.max(left, right);
  }
}

export function isDivision(operator: Operator): boolean {
  return operator === "/" || operator === "floor" || operator === "ceil";
}

/** The pools from left to right, which is the order that they are rolled in. */
export function poolsOf(expression: Expression): readonly Pool[] {
  switch (expression.kind) {
    case "constant":
      return [];
    case "pool":
      return [expression];
    case "negation":
      return poolsOf(expression.operand);
    case "operation":
      return [...poolsOf(expression.left), ...poolsOf(expression.right)];
  }
}

export function withPools(expression: Expression, change: (pool: Pool) => Pool): Expression {
  switch (expression.kind) {
    case "constant":
      return expression;
    case "pool":
      return change(expression);
    case "negation":
      return { kind: "negation", operand: withPools(expression.operand, change) };
    case "operation":
      return operation(
        expression.operator,
        withPools(expression.left, change),
        withPools(expression.right, change),
      );
  }
}

export function hasDice(expression: Expression): boolean {
  return poolsOf(expression).length > 0;
}
