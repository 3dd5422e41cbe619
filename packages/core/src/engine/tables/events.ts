import * as Schema from "effect/Schema";
import { defineEvent, type Telling } from "../../engine/log/fact.ts";
import { describeTable } from "../../tables/describe.ts";
import { Table } from "../../tables/table.ts";
import { Ref } from "../../text/names.ts";
import { upgradeFrom } from "../log/upgrade.ts";
import { RowEdit } from "./row-edit.ts";
import { findTable } from "./tables.ts";

const Warnings = Schema.Array(Schema.String);

export const TableAdded = defineEvent("TableAdded", Schema.Struct({ table: Table, warnings: Warnings }), {
  hidden: true,
  upkeep: true,
  tell: ({ table, warnings }) => warned(`The table ${table.id} is added: ${describeTable(table)}`, warnings),
});

/** What is different, in words, and what a DM should know of the result. */
const Account = { change: Schema.String, warnings: Warnings };

export const TableChanged = defineEvent(
  "TableChanged",
  Schema.Struct({
    /** It has either all of its rows, or an `edit` of the rows that it had. */
    table: Schema.Struct({ ...Table.fields, rows: Schema.optionalKey(Table.fields.rows) }),
    edit: Schema.optionalKey(RowEdit),
    ...Account,
  }),
  {
    hidden: true,
    upkeep: true,
    // Version 1 always had all the rows.
    upgrades: [upgradeFrom(Schema.Struct({ table: Table, ...Account }), (whole) => whole)],
    tell: ({ table, change, warnings }) => warned(`The table ${table.id} ${change}`, warnings),
    inFull: (changed, after) => ({ ...changed, table: findTable(after, changed.table.id) }),
  },
);

export const TableRemoved = defineEvent("TableRemoved", Schema.Struct({ table: Ref }), {
  hidden: true,
  upkeep: true,
  tell: ({ table }) => `The table ${table.id} is removed`,
});

/** `rows` are indexes. It is not told, because the roll's own result follows it. */
export const RowsDrawn = defineEvent(
  "RowsDrawn",
  Schema.Struct({ table: Ref, rows: Schema.Array(Schema.Int) }),
  { hidden: true },
);

function warned(text: string, warnings: readonly string[]): Telling {
  return { text: [text, ...warnings].join("\n"), tone: warnings.length > 0 ? "notable" : "plain" };
}
