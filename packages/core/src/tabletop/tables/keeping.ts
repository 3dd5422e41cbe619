import * as Equal from "effect/Equal";
import * as Schema from "effect/Schema";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { field, list, optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { rowsPutBack } from "../../engine/tables/drawing.ts";
import { TableAdded, TableChanged, TableRemoved } from "../../engine/tables/events.ts";
import { findTable, tableField, withTables } from "../../engine/tables/tables.ts";
import { refuseIfInUse } from "../../engine/world/uses.ts";
import { describeTable } from "../../tables/describe.ts";
import { Table } from "../../tables/table.ts";
import { jsonReader } from "../../text/json.ts";
import { refTo } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { followRetitling, refuseUnknownNames } from "../effects/names.ts";
import type { EncountersWorld } from "../encounters/encounters.ts";
import { thePlace } from "../places/places.ts";
import { checkedTable, refuseOverfull, warningsAbout } from "./checking.ts";

/** An import is stored as this command, so that it can be retold with no file and no reader. */
export const PUT_TABLES = "table put";

const readTable = jsonReader(Table);

const definitionField = field(
  Schema.String,
  { kind: "text", help: "A whole table, as JSON", expects: 'a table as "table show --json" prints one' },
  (given) => JSON.stringify(readTable(String(given))),
  (stored) => readTable(String(stored))?.id ?? "",
);

const put = defineCommand({
  name: PUT_TABLES,
  summary: "Add or replace whole tables, given as JSON",
  role: "dm",
  positionals: ["tables"],
  fields: { tables: list(definitionField), from: optional(text("Where they came from", 255)) },
  run(play: Play<EncountersWorld>, input) {
    const before = play.world;
    const given = input.tables.flatMap((json) => readTable(json) ?? []);
    refuseOverfull(withTables(play.world.tables, given));
    const tables = given.map((table) => checkedTable(play.world, table));
    const all = withTables(play.world.tables, tables);
    for (const table of tables) refuseUnknownNames({ ...play.world, tables: all }, table);
    for (const table of tables) {
      const told = { table, warnings: warningsAbout(play.world, table, all) };
      play.emit(
        play.world.tables.some(({ id }) => id === table.id)
          ? TableChanged.make({ ...told, change: `is replaced: ${describeTable(table)}` })
          : TableAdded.make(told),
      );
    }
    followRetitling(play, before);
  },
});

const reset = defineCommand({
  name: "table reset",
  summary: "Put back a table's drawn rows; or with none drawn, put a built-in table back as it came",
  role: "dm",
  positionals: ["table"],
  fields: { table: tableField("The table's id") },
  run(play: Play<EncountersWorld>, { table: id }) {
    const current = findTable(play.world, id);
    if (current.rows.some(({ drawn }) => drawn)) return play.emit(rowsPutBack(current));
    const table =
      play.world.rules.tables.find((each) => each.id === id) ??
      refuse(
        withRemedy(
          `${id} is your own table, so there is no original.`,
          "To be rid of it",
          "table",
          "remove",
          id,
        ),
      );
    if (Equal.equals(table, current)) refuse(`${id} is as it came already.`);
    const before = play.world;
    play.emit(TableChanged.make({ table, change: "is back as it came", warnings: [] }));
    followRetitling(play, before);
  },
});

const remove = defineCommand({
  name: "table remove",
  summary: "Remove one of your own tables",
  role: "dm",
  positionals: ["table"],
  fields: { table: tableField("The table's id") },
  run(play: Play<EncountersWorld>, { table: id }) {
    if (play.world.rules.tables.some((each) => each.id === id)) {
      refuse(
        withRemedy(`The rules need ${id}, so it stays.`, "To drop your changes to it", "table", "reset", id),
      );
    }
    refuseIfEncountered(play.world, id);
    refuseIfInUse(play.world, { id, name: findTable(play.world, id).name });
    play.emit(TableRemoved.make({ table: refTo(findTable(play.world, id)) }));
  },
});

/** The commands that bring whole tables in and take them out. */
export const keepingCommands: readonly Command<EncountersWorld>[] = [put, reset, remove];

/** A row that leads to a missing table stops at its text, but a plane would have nothing to roll on. */
function refuseIfEncountered(world: EncountersWorld, id: string): void {
  const { plane } = world.planeEncounters.find(({ table }) => table === id) ?? {};
  if (!plane) return;
  refuse(
    withRemedy(
      `Encounters on ${thePlace(world, plane)} are rolled on ${id}.`,
      "First run",
      "plane",
      "encounters",
      plane.name,
      "--clear",
    ),
    "conflict",
  );
}
