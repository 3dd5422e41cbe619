import * as Struct from "effect/Struct";
import { DETAILS, TABLE_HEADERS } from "../../details.ts";
import { idFrom } from "../../text.ts";
import { diceNamedIn } from "./die.ts";

export type DetailRole = keyof typeof DETAILS;

/** What a column's header says that it holds. */
export type Role =
  "roll" | "from" | "to" | "weight" | "result" | "aside" | DetailRole | keyof typeof TABLE_HEADERS;

const OTHER_HEADERS: readonly (readonly [Role, RegExp])[] = [
  ["roll", /^((die|dice)(-(roll|score|result|range))?|rolls?(-range)?|range|score|d|percentile)$/],
  ["from", /^((roll|range)-)?(from|min|minimum|low|start)(-roll)?$/],
  ["to", /^((roll|range)-)?(to|max|maximum|high|end)(-roll)?$/],
  ["weight", /^(weights?|weighting|chance|percent|percentage|probability|frequency|odds)$/],
  ["result", /^(results?|text|outcome|entry|encounters?|creature|monster|event|effect)$/],
  ["aside", /^(notes?|comments?|remarks?|source|page|book|reference|tags?|id|extra)$/],
  ["count", /^((no|number)-(appearing|encountered)|count|quantity|qty|how-many)$/],
];

const OWN_HEADERS = new Map<string, Role>([
  ...Struct.keys(DETAILS).map((role) => [idFrom(DETAILS[role].header), role] as const),
  ...Struct.keys(TABLE_HEADERS).map((role) => [idFrom(TABLE_HEADERS[role]), role] as const),
]);

export function roleOf(header: string): Role | undefined {
  if (header === "%") return "weight";
  const words = idFrom(header);
  const role = OWN_HEADERS.get(words) ?? OTHER_HEADERS.find(([, pattern]) => pattern.test(words))?.[0];
  return role ?? (diceNamedIn(header) === undefined ? undefined : "roll");
}

/** Whether such a column says when a row comes up. */
export function holdsNumbers(role: Role | undefined): boolean {
  return role === "roll" || role === "from" || role === "weight";
}

export function isDetail(role: Role | undefined): role is DetailRole {
  return role !== undefined && Object.hasOwn(DETAILS, role);
}
