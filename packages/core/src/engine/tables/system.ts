import * as Hash from "effect/Hash";
import { describeRow, describeTable } from "../../tables/describe.ts";
import { rangeOf, type Table, type TableRow } from "../../tables/table.ts";
import { on } from "../log/evolve.ts";
import type { RuleSystem } from "../rule-system.ts";
import { type Attribute, attributesOf } from "../timelines/attributes.ts";
import { onceFor } from "../world/lists.ts";
import { defineSlice } from "../world/slice.ts";
import { RowsDrawn, TableAdded, TableChanged, TableRemoved } from "./events.ts";
import { edited } from "./row-edit.ts";
import { findTable, TablesSlice, withTables } from "./tables.ts";

/** A longer table is compared as a whole, and not row by row. */
const MOST_ROWS_COMPARED = 100;

/** The campaign's random tables: those that the rule systems bring, as the DM has left them, and the DM's own. */
export const randomTables: RuleSystem<TablesSlice> = {
  name: "tables",
  slice: defineSlice(TablesSlice, { version: 1, initial: ({ tables }) => ({ tables }) }),
  events: [TableAdded, TableChanged, TableRemoved, RowsDrawn],
  evolve: [
    on(TableAdded, (world, { table }) => ({ tables: withTables(world.tables, [table]) })),
    on(TableChanged, (world, { table, edit = { removed: [], added: [] } }) => {
      const rows = table.rows ?? edited(findTable(world, table.id).rows, edit);
      return { tables: withTables(world.tables, [{ ...table, rows }]) };
    }),
    on(RowsDrawn, (world, { table: { id }, rows: drawn }) => {
      const table = findTable(world, id);
      const rows = table.rows.map(
        (row, at): TableRow => (drawn.includes(at) ? { ...row, drawn: true } : row),
      );
      return { tables: withTables(world.tables, [{ ...table, rows }]) };
    }),
    on(TableRemoved, (world, { table }) => ({ tables: world.tables.filter(({ id }) => id !== table.id) })),
  ],
  attributes: (world) => world.tables.flatMap(attributesOnce),
};

const attributesOnce = onceFor(attributesOfTable);

function attributesOfTable(table: Table): Attribute[] {
  const rows: Record<string, string> = {};
  if (table.rows.length > MOST_ROWS_COMPARED)
    rows.rows = `version ${(Hash.string(JSON.stringify(table.rows)) >>> 0).toString(36)}`;
  else {
    for (const row of table.rows) {
      const aspect = `row ${rangeOf(row)}`;
      rows[aspect] = [rows[aspect], describeRow(row)].filter(Boolean).join(" and ");
    }
  }
  return attributesOf(
    { id: `table/${table.id}`, name: `Table ${table.id}` },
    { table: describeTable(table), title: table.name, ...rows },
  );
}
