import * as Hash from "effect/Hash";
import { on } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { type Attribute, attributesOf, defineCommand, type RuleSystem } from "../../engine/rule-system.ts";
import { type BaseWorld, findTable, tableField } from "../../engine/world/world.ts";
import { describeRow, describeTable } from "../../tables/describe.ts";
import { rangeOf, type Table } from "../../tables/table.ts";
import { refTo } from "../../text/names.ts";
import type { EncountersWorld } from "../encounters/encounters.ts";
import { withTables } from "./checking.ts";
import { editCommand } from "./editing.ts";
import { TableAdded, TableChanged, TableRemoved, TableRolled } from "./events.ts";
import { keepingCommands } from "./keeping.ts";
import { tableQueries } from "./queries.ts";
import { ROW_DICE, TABLE, TableResults } from "./results.ts";

/** A longer table is compared as a whole, and not row by row. */
const MOST_ROWS_COMPARED = 100;

const rollTable = defineCommand({
  name: "table roll",
  summary: "Roll on a table, with the dice in its row and the tables that it leads to",
  role: "dm",
  positionals: ["table"],
  fields: { table: tableField("The table's id") },
  run(play: Play, input) {
    const [id, table] = [play.newId("roll"), findTable(play.world, input.table)];
    play.emit(
      TableRolled.make({ id, table: refTo(table), results: new TableResults(play, { id }).of(table) }),
    );
  },
});

export const tableRolls: RuleSystem<BaseWorld> = {
  commands: [rollTable],
  events: [TableRolled],
  purposes: [TABLE, ROW_DICE],
};

/** The DM's hand on the tables: the ones that the other rule systems bring, and the DM's own. */
export function dmTables(builtIns: readonly Table[]): RuleSystem<EncountersWorld> {
  return {
    commands: [editCommand(builtIns), ...keepingCommands(builtIns)],
    queries: tableQueries(builtIns),
    events: [TableAdded, TableChanged, TableRemoved],
    evolve: [
      on(TableAdded, (world, { table }) => ({ tables: withTables(world.tables, [table]) })),
      on(TableChanged, (world, { table }) => ({ tables: withTables(world.tables, [table]) })),
      on(TableRemoved, (world, { table }) => ({ tables: world.tables.filter(({ id }) => id !== table.id) })),
    ],
    attributes: (world) => world.tables.flatMap(attributesOfTable),
  };
}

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
