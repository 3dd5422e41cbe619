import { looksLikeDate, readRange } from "../../ranges.ts";
import { holdsNumbers, roleOf } from "./headers.ts";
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
    (row) => row.line === marked || filled(row).some((text) => roleOf(text) === "result"),
  );
  return plain ? under(plain) : { start: 0 };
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
