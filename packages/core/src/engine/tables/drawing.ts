import { reachOf } from "../../tables/coverage.ts";
import type { Table, TableRow } from "../../tables/table.ts";
import { withinRows } from "../../tables/table.ts";
import { refTo } from "../../text/names.ts";
import type { Fact } from "../log/fact.ts";
import { RowsDrawn, TableChanged } from "./events.ts";
import { editBetween } from "./row-edit.ts";

/** The rows that could still come up, or undefined if none has been drawn. */
export function rowsLeftIn(table: Table, plus = 0): TableRow[] | undefined {
  if (!table.rows.some(({ drawn }) => drawn)) return undefined;
  const { min, max } = reachOf(table.dice);
  const totalOf = (roll: number): number => (plus === 0 ? roll : withinRows(table, roll + plus));
  const [lowest, highest] = [totalOf(min), totalOf(max)];
  return table.rows.filter((row) => !row.drawn && row.min <= highest && lowest <= row.max);
}

export function rowsDrawn(table: Table, drawn: readonly TableRow[]): Fact {
  return RowsDrawn.make({ table: refTo(table), rows: drawn.map((row) => table.rows.indexOf(row)) });
}

export function rowsPutBack({ rows, ...table }: Table): Fact {
  const edit = editBetween(
    rows,
    rows.map(({ drawn: _drawn, ...row }) => row),
  );
  return TableChanged.make({ table, edit, change: "has its drawn rows back", warnings: [] });
}
