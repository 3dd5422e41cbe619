import { MAX_COLUMNS, refusePast } from "../limits.ts";
import { looksLikeDate, readRange } from "../ranges.ts";
import { holdsNumbers, type Role, roleOf } from "./headers.ts";
import type { SheetRow } from "./reading.ts";
import { isWeight } from "./weights.ts";

export interface Column {
  readonly index: number;
  readonly header: string;
  /** Its header, or else its number. */
  readonly label: string;
  readonly role: Role | undefined;
  /** Its cells, from the first row under the header. */
  readonly texts: readonly string[];
}

/** A grid of cells, from a spreadsheet or from Markdown, with its parts told apart. */
export interface Sheet {
  /** What stands alone above the header. */
  readonly title: string | undefined;
  readonly header: SheetRow | undefined;
  readonly body: readonly SheetRow[];
  /** Only those with something in them. */
  readonly columns: readonly Column[];
}

const MOST_ROWS_ABOVE_HEADER = 30;

/** `marked` is the line that the format itself marks as the header. */
export function sheetOf(all: readonly SheetRow[], marked?: number): Sheet {
  const rows = all.filter((row) => filled(row).length > 0);
  for (const row of rows) {
    refusePast(
      MAX_COLUMNS,
      row.cells.findLastIndex(({ text }) => text !== "") + 1,
      `Line ${row.line}`,
      "columns",
    );
  }
  const { header, start } = topOf(rows.slice(0, MOST_ROWS_ABOVE_HEADER), marked);
  const above = rows.slice(0, header ? start - 1 : start);
  // A table that ran over a page has its header twice.
  const body = rows.slice(start).filter((row) => !header || String(filled(row)) !== String(filled(header)));
  const columns = Array.from({ length: MAX_COLUMNS }, (_, index): Column => {
    const text = header?.cells[index]?.text ?? "";
    const texts = body.map(({ cells }) => cells[index]?.text ?? "");
    return { index, header: text, label: text || String(index + 1), role: roleOf(text), texts };
  });
  const [title] = above.map(filled).find((texts) => texts.length === 1) ?? [];
  return { title, header, body, columns: columns.filter(({ texts }) => texts.some(Boolean)) };
}

/** Whether a cell is, or once was, a roll or a weight. */
export function isNumbering(text: string): boolean {
  return readRange(text) !== undefined || isWeight(text) || looksLikeDate(text);
}

export function isMostly({ texts }: Column, test: (text: string) => boolean): boolean {
  const given = texts.filter((text) => !isDash(text));
  return 2 * given.filter(test).length > given.length;
}

/** An empty cell, or the dash that a book prints in one. */
export function isDash(text: string): boolean {
  return /^\p{Pd}*$/u.test(text);
}

function topOf(rows: readonly SheetRow[], marked: number | undefined): { header?: SheetRow; start: number } {
  const under = (header: SheetRow): { header: SheetRow; start: number } => ({
    header,
    start: rows.indexOf(header) + 1,
  });
  const hasNumbers = (row: SheetRow): boolean => filled(row).some(isNumbering);
  const named = rows.find(
    (row, index) =>
      filled(row).length > 1 &&
      !hasNumbers(row) &&
      row.cells.some(
        ({ text }, at) => holdsNumbers(roleOf(text)) && isNumbering(rows[index + 1]?.cells[at]?.text ?? ""),
      ),
  );
  const firstRoll = rows.findIndex(
    (row) => filled(row).length > 1 && filled(row).some((text) => readRange(text)),
  );
  // Further down, a row that looks like a header is more likely a slip, or a second table.
  if (named && (firstRoll < 0 || rows.indexOf(named) < firstRoll || !isFollowed(rows, firstRoll)))
    return under(named);

  const first = rows.findIndex(
    (row, index) => filled(row).length > 1 && hasNumbers(row) && isFollowed(rows, index),
  );
  const before = rows[first - 1];
  if (before && (filled(before).length > 1 || before.line === marked)) return under(before);
  if (first >= 0) return { start: first };
  const plain = rows.find(
    (row) => row.line === marked || filled(row).some((text) => roleOf(text) === "result"),
  );
  return plain ? under(plain) : { start: 0 };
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

function filled({ cells }: SheetRow): string[] {
  return cells.map(({ text }) => text).filter(Boolean);
}
