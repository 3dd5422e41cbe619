import * as Struct from "effect/Struct";
import { DETAILS, TABLE_HEADERS } from "../../details.ts";
import { looksLikeDate, readRange } from "../../ranges.ts";
import { idFrom } from "../../text.ts";
import { diceNamedIn } from "./die.ts";
import type { SheetRow } from "./reading.ts";
import { isWeight } from "./weights.ts";

/** Finds the header, if there is one, and the index of the first row of results. */
export function topOf(
  rows: readonly SheetRow[],
  marked: number | undefined,
): { header?: SheetRow; start: number } {
  const under = (header: SheetRow): { header: SheetRow; start: number } => ({
    header,
    start: rows.indexOf(header) + 1,
  });
  const hasNumbers = (row: SheetRow): boolean => filled(row).some(isNumbering);
  const namesNumbers = (within: number) => (row: SheetRow, index: number) =>
    filled(row).length > 1 &&
    row.cells.some(
      ({ text }, at) =>
        (at === 0 || !hasNumbers(row)) &&
        holdsNumbers(roleOf(text)) &&
        rows.slice(index + 1, index + 1 + within).some(({ cells }) => isNumbering(cells[at]?.text ?? "")),
    );
  const named = rows.find(namesNumbers(1)) ?? rows.find(namesNumbers(3));
  const firstRoll = rows.findIndex(
    (row) => filled(row).length > 1 && filled(row).some((text) => readRange(text)),
  );
  // Further down, a row that looks like a header is more likely a slip, or a second table.
  if (named && (firstRoll < 0 || rows.indexOf(named) <= firstRoll || !isFollowed(rows, firstRoll)))
    return under(named);

  const first = rows.findIndex(
    (row, index) => filled(row).length > 1 && hasNumbers(row) && isFollowed(rows, index),
  );
  const before = rows[first - 1];
  // A mistyped first range is a row to complain of, and no header.
  if (
    before &&
    filled(before).length > 1 &&
    filled(before).some((text) => /^\w{1,3}\p{Pd}\w{1,3}$/u.test(text) && /\d/.test(text))
  ) {
    return { start: first - 1 };
  }
  if (before && (filled(before).length > 1 || before.line === marked)) return under(before);
  if (first >= 0) return { start: first };
  const plain = rows.find(
    (row) =>
      row.line === marked || filled(row).some((text) => ["result", "effects"].includes(roleOf(text) ?? "")),
  );
  // With no numbers to say otherwise, columns side by side start with their names.
  const isWide = 2 * rows.filter(({ cells }) => cells.length > 1).length > rows.length;
  const header = plain ?? (isWide ? rows.find((row) => filled(row).length > 1) : undefined);
  return header ? under(header) : { start: 0 };
}

/** Whether a cell is, or once was, a roll or a weight. */
export function isNumbering(text: string): boolean {
  return readRange(text) !== undefined || isWeight(text) || looksLikeDate(text);
}

export function filled({ cells }: SheetRow): string[] {
  return cells.map(({ text }) => text).filter(Boolean);
}

/** Whether the numbers go on below this row, as they do not below "Exported, 2025". */
function isFollowed(rows: readonly SheetRow[], index: number): boolean {
  const next = rows[index + 1];
  return (
    !next ||
    (rows[index]?.cells ?? []).some(
      ({ text }, at) => isNumbering(text) && isNumbering(next.cells[at]?.text ?? ""),
    )
  );
}

export type DetailRole = keyof typeof DETAILS;

/** What a column's header says that it holds. */
export type Role =
  "roll" | "from" | "to" | "weight" | "result" | "aside" | DetailRole | keyof typeof TABLE_HEADERS;

const OTHER_HEADERS: readonly (readonly [Role, RegExp])[] = [
  ["roll", /^((die|dice)(-(roll|score|result|range))?|rolls?(-range)?|range|score|d|percentile)$/],
  ["from", /^((roll|range)-)?(from|min|minimum|low|start)(-roll)?$/],
  ["to", /^((roll|range)-)?(to|max|maximum|high|end)(-roll)?$/],
  ["weight", /^(weights?|weighting|chance|percent|percentage|probability|frequency|odds)$/],
  ["result", /^(results?|text|outcome|entry|encounters?|creature|monster|event)$/],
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
