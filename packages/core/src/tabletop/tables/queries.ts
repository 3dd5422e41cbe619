import * as Schema from "effect/Schema";
import { defineQuery, type Query } from "../../engine/catalogue/commands.ts";
import { findTable, tableField } from "../../engine/tables/tables.ts";
import type { World } from "../../engine/world/world.ts";
import { displayRows, mannerInSentences } from "../../tables/describe.ts";
import { Table } from "../../tables/table.ts";
import { footnote, grid, heading, paragraph } from "../../text/display.ts";
import { listOf } from "../../text/words.ts";
import { originOf, warningsAbout } from "./checking.ts";
import { rulesDrivenBy } from "./row-rules.ts";

const Origin = Schema.Literals(["built-in", "edited", "yours"]);

const Listed = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  dice: Schema.String,
  rowCount: Schema.Int,
  origin: Origin,
});

const Shown = Schema.Struct({
  ...Table.fields,
  origin: Origin,
  /** If the table drives a rule, the effect keys that its rows can have. */
  rules: Schema.Array(Schema.String),
  warnings: Schema.Array(Schema.String),
});

const list = defineQuery({
  name: "table list",
  summary: "List the random tables",
  role: "dm",
  fields: {},
  answer: Schema.Struct({ tables: Schema.Array(Listed) }),
  run: (world: World) => ({
    tables: world.tables.map((table) => {
      const { id, name, dice, rows } = table;
      return { id, name, dice, rowCount: rows.length, origin: originOf(world, table) };
    }),
  }),
  display: ({ tables }) => [
    grid(
      ["Id", "Table", "Dice", "Rows", ""],
      tables.map(({ id, name, dice, rowCount, origin }) => [
        id,
        name,
        dice,
        String(rowCount),
        origin === "built-in" ? "" : origin,
      ]),
    ),
  ],
});

const show = defineQuery({
  name: "table show",
  summary: "Show a table's rows",
  role: "dm",
  positionals: ["table"],
  fields: { table: tableField("The table's id") },
  answer: Shown,
  run(world: World, { table: id }) {
    const table = findTable(world, id);
    return {
      ...table,
      origin: originOf(world, table),
      rules: rulesDrivenBy(world, id),
      warnings: warningsAbout(world, table),
    };
  },
  display: (table) => [
    heading(table.origin === "edited" ? `${table.name} (edited)` : table.name),
    displayRows(table),
    ...mannerInSentences(table).map((sentence) => paragraph(sentence, "quiet")),
    ...table.warnings.map((warning) => paragraph(warning, "notable")),
    ...(table.rules.length > 0
      ? [footnote(`The rules act on each row's rule: ${listOf(table.rules, "or")}.`)]
      : []),
    ...(table.credit ? [footnote(table.credit)] : []),
  ],
});

export const tableQueries: readonly Query<World>[] = [list, show];
