import * as Schema from "effect/Schema";
import { grid, heading, paragraph } from "../../base/display.ts";
import type { Play } from "../../play/play.ts";
import { type Purpose, rollOnTable } from "../../play/rolls.ts";
import { defineCommand, defineQuery, type RuleSystem } from "../../play/rule-system.ts";
import { type BaseWorld, findTable, tableField } from "../../play/world.ts";
import { rangeOf, Table } from "../../tables/table.ts";

const TABLE: Purpose = { name: "table", about: "A roll on a table" };

const listTables = defineQuery({
  name: "table list",
  summary: "List the random tables",
  role: "dm",
  fields: {},
  answer: Schema.Struct({
    tables: Schema.Array(Schema.Struct({ id: Schema.String, name: Schema.String, dice: Schema.String })),
  }),
  run: (world: BaseWorld) => ({ tables: world.tables.map(({ id, name, dice }) => ({ id, name, dice })) }),
  display: ({ tables }) => [
    grid(
      ["Id", "Table", "Dice"],
      tables.map(({ id, name, dice }) => [id, name, dice]),
    ),
  ],
});

const showTable = defineQuery({
  name: "table show",
  summary: "Show a table's rows",
  role: "dm",
  positionals: ["table"],
  fields: { table: tableField("The table's id") },
  answer: Table,
  run: (world: BaseWorld, { table }) => findTable(world, table),
  display: ({ name, dice, rows, credit }) => [
    heading(name),
    grid(
      [dice, "Result", "Then roll"],
      rows.map((row) => [rangeOf(row), row.text, row.leadsTo ?? row.count ?? row.effect?.dice ?? ""]),
    ),
    ...(credit ? [paragraph(credit, "quiet")] : []),
  ],
});

const rollTable = defineCommand({
  name: "table roll",
  summary: "Roll once on a table, on the record",
  role: "dm",
  positionals: ["table"],
  fields: { table: tableField("The table's id") },
  run(play: Play, { table }) {
    rollOnTable(play, { subject: { id: play.newId("roll") }, purpose: TABLE }, table);
  },
});

export const tables: RuleSystem<BaseWorld> = {
  commands: [rollTable],
  queries: [listTables, showTable],
  purposes: [TABLE],
};
