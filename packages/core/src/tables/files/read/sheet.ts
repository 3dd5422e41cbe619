import { MAX_COLUMNS, MAX_ROWS, refusePast } from "../../limits.ts";
import { filled, type Role, roleOf, topOf } from "./header-row.ts";
import type { SheetRow } from "./reading.ts";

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
  refusePast(MAX_ROWS, body.length, `Line ${body[MAX_ROWS]?.line}: the table`, "rows");
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...body.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, index): Column => {
    const text = header?.cells[index]?.text ?? "";
    const texts = body.map(({ cells }) => cells[index]?.text ?? "");
    return { index, header: text, label: text || String(index + 1), role: roleOf(text), texts };
  });
  const [title] = above.map(filled).find((texts) => texts.length === 1) ?? [];
  return { title, header, body, columns: columns.filter(({ texts }) => texts.some(Boolean)) };
}

export function isMostly({ texts }: Column, test: (text: string) => boolean): boolean {
  const given = texts.filter((text) => !isDash(text));
  return 2 * given.filter(test).length > given.length;
}

/** An empty cell, or the dash that a book prints in one. */
export function isDash(text: string): boolean {
  return /^\p{Pd}*$/u.test(text);
}
