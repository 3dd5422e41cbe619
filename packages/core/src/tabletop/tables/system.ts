import * as Schema from "effect/Schema";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { findTable, tableField } from "../../engine/tables/tables.ts";
import { Ref, refTo } from "../../text/names.ts";
import type { EncountersWorld } from "../encounters/encounters.ts";
import { encounters } from "../encounters/system.ts";
import { editTable } from "./editing.ts";
import { fitted, forExport, TABLE_FILES } from "./importing.ts";
import { keepingCommands } from "./keeping.ts";
import { tableQueries } from "./queries.ts";
import { ROW_DICE, TABLE, TableResults } from "./results.ts";

export const TableRolled = defineEvent(
  "TableRolled",
  Schema.Struct({ id: Schema.String, table: Ref, results: Schema.Array(Schema.String) }),
  { hidden: true, subject: ({ id }) => id, tell: ({ results }) => results.join("\n") },
);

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

/** The DM's hand on the tables: the ones that the other rule systems bring, and the DM's own. */
export const dmTables: RuleSystem<EncountersWorld> = {
  name: "the DM's tables",
  needs: [encounters],
  commands: [rollTable, editTable, ...keepingCommands],
  queries: tableQueries,
  events: [TableRolled],
  purposes: [TABLE, ROW_DICE],
  hooks: [TABLE_FILES.provide({ fitted, forExport })],
};
