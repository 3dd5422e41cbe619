import { gridAsCsv, gridAsMarkdown } from "../../tables/files/grids.ts";
import { tidied } from "../../tables/text.ts";

export type SheetFormat = "csv" | "markdown";

/** A spreadsheet would make a date of "7/9". An export puts an apostrophe before it, and an import takes one off. */
export const LIKE_A_DATE = /^'*\d{1,2}( ?[-/] ?\d{1,2}){1,2}$/;

/** A column's header, and its cell in each row. */
export type WrittenColumn = readonly [header: string, cells: readonly string[]];

/** Columns with nothing in them are left out, but for the first. */
export function writeSheet(all: readonly WrittenColumn[], format: SheetFormat): string {
  const columns = all.filter(([, cells], index) => index === 0 || cells.some(Boolean));
  const rows = (columns[0]?.[1] ?? []).map((_, at) => columns.map(([, cells]) => tidied(cells[at] ?? "")));
  const grid = [columns.map(([header]) => tidied(header)), ...rows];
  if (format === "markdown") return gridAsMarkdown(grid);
  return gridAsCsv(grid.map((row) => row.map(forSpreadsheet)));
}

function forSpreadsheet(text: string): string | number {
  // As text, an armour class of -1 would be guarded as a formula.
  if (/^-[1-9]\d{0,8}$/.test(text)) return Number(text);
  return LIKE_A_DATE.test(text) ? `'${text}` : text;
}
