import { defineCommand } from "../../engine/catalogue/commands.ts";
import { integer, optional } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { findTable, tableField } from "../../engine/tables/tables.ts";
import { MAX_FACE } from "../../tables/limits.ts";
import { refTo } from "../../text/names.ts";
import { befall } from "../effects/befalling.ts";
import { waitingOutHoldup } from "../effects/holdups.ts";
import type { EncountersWorld } from "../encounters/encounters.ts";
import { encounters } from "../encounters/system.ts";
import { followParty, partyField } from "../roster/roster.ts";
import { editTable } from "./editing.ts";
import { fitted, forExport, TABLE_FILES } from "./importing.ts";
import { keepingCommands } from "./keeping.ts";
import { tableQueries } from "./queries.ts";
import { ROW_DICE, TABLE, TableResults, TableRolled } from "./results.ts";

const rollTable = defineCommand({
  name: "table roll",
  summary: "Roll on a table, with the dice in its row and the tables that it leads to",
  role: "dm",
  positionals: ["table"],
  fields: {
    table: tableField("The table's id"),
    party: optional(partyField("The party that the row's effects befall. Without one, they are only told")),
    plus: optional(
      integer("Added to the roll. A total past either end counts as that end", -MAX_FACE, MAX_FACE),
    ),
  },
  run(play: Play<EncountersWorld>, input) {
    const [id, table] = [play.newId("roll"), findTable(play.world, input.table)];
    const whose = input.party === undefined ? {} : { party: refTo(followParty(play, input.party)) };
    const rolled = new TableResults(play, { id, ...whose });
    play.emit(TableRolled.make({ id, table: refTo(table), results: rolled.of(table, input.plus), ...whose }));
    if (input.party)
      waitingOutHoldup(play, input.party, () => befall(play, { id, ...whose }, rolled.befallings));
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
