/// <reference path="../papaparse.d.ts" />
import Papa from "papaparse";
import { detailsOf, mannerInWords, TABLE_HEADERS } from "../../details.ts";
import { FORMULA_START } from "../../formulas.ts";
import type { Table } from "../../table.ts";

/** Without it, Excel garbles accents. */
const BYTE_ORDER_MARK = "\ufeff";

/** A range is written as two numbers, because a spreadsheet would make a date of "1-4". */
export function tableAsCsv(table: Table): string {
  const { name, dice, credit, rows } = table;
  const details = detailsOf(rows);
  const about = [
    [TABLE_HEADERS.name, name],
    [TABLE_HEADERS.dice, dice],
    [TABLE_HEADERS.credit, credit],
    [TABLE_HEADERS.manner, mannerInWords(table)],
  ].filter(([, value]) => value);
  const head = [
    "From",
    "To",
    "Result",
    ...details.map(({ header }) => header),
    ...about.map(([header]) => header),
  ];
  const body = rows.map((row, index) => [
    row.min,
    row.max,
    row.text,
    ...details.map(({ of }) => of(row)),
    ...about.map(([, value]) => (index === 0 ? value : undefined)),
  ]);
  return gridAsCsv([head, ...body]);
}

export function gridAsCsv(rows: (string | number | undefined)[][]): string {
  // Where spreadsheets split at semicolons, a formula could otherwise start in the middle of a cell.
  const quotes = (value: unknown): boolean => String(value).includes(";");
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { newline: "\n", quotes, escapeFormulae: FORMULA_START })}\n`;
}
