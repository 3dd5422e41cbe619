import type { InputOf } from "../../engine/catalogue/entry.ts";
import { integer, optional, text } from "../../engine/catalogue/fields.ts";
import { describeRow } from "../../tables/describe.ts";
import { MAX_FACE, MAX_ROW_LENGTH } from "../../tables/limits.ts";
import { rangeOf, rowFor, type Table, type TableRow } from "../../tables/table.ts";
import { quoted, someOf, tidied } from "../../tables/text.ts";
import { refuse } from "../../text/refusal.ts";
import { spanIn } from "./row-edits.ts";

export const ROW_NAME_FIELDS = {
  row: optional(
    integer(
      "The row to change, by any roll that gives it. If none is named, a row is added",
      -MAX_FACE,
      MAX_FACE,
    ),
  ),
  rowRange: optional(text("The row to change, by its whole range, such as 5-10", 40)),
  // There is room for a row's details after its words.
  rowText: optional(text("The row to change, by all of its words", 2 * MAX_ROW_LENGTH)),
};

/** The row that fits all that is said of it. Undefined if nothing is said. */
export function rowNamed(
  table: Table,
  { row: roll, rowRange, rowText }: InputOf<typeof ROW_NAME_FIELDS>,
): TableRow | undefined {
  if (rowRange === undefined && rowText === undefined) {
    if (roll === undefined) return undefined;
    return (
      rowFor(table, roll) ??
      refuse(`No row of ${table.id} has ${roll}. To add one, give --range and --text.`, "not-found")
    );
  }
  const range = rowRange && rangeOf(spanIn(rowRange));
  const placed = table.rows.filter(
    (row) =>
      (!range || rangeOf(row) === range) && (roll === undefined || (row.min <= roll && roll <= row.max)),
  );
  const fitting = rowText === undefined ? placed : saying(tidied(rowText), placed, Boolean(range));
  // Rows that are the same in every way need no telling apart.
  if (new Set(fitting.map((row) => `${rangeOf(row)} ${describeRow(row)}`)).size > 1) {
    const rows = someOf(fitting.map((row) => `${rangeOf(row)} ${quoted(describeRow(row))}`));
    refuse(`Several rows fit: ${rows}. Name one with both --row-range and --row-text.`, "usage");
  }
  const name = [range ?? roll, rowText && quoted(rowText)].filter((part) => part !== undefined).join(" ");
  return fitting[0] ?? refuse(`${table.name} has no row ${name}. Someone may have changed it.`, "not-found");
}

/** Among rows on the same faces, the details that follow a row's words tell it from another with those words. */
function saying(words: string, rows: readonly TableRow[], haveOneRange: boolean): readonly TableRow[] {
  const exact = rows.filter((row) => describeRow(row) === words);
  if (haveOneRange && exact.length > 0) return exact;
  return rows.filter((row) => exact.includes(row) || row.text.toLowerCase() === words.toLowerCase());
}
