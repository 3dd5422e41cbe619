import * as Schema from "effect/Schema";
import { defineEvent, type Telling } from "../../engine/log/fact.ts";
import { describeTable } from "../../tables/describe.ts";
import { Table } from "../../tables/table.ts";
import { Ref } from "../../text/names.ts";

/** Each change holds the whole table that it left, so a replay needs neither a file nor the table before. */
const Change = Schema.Struct({ table: Table, warnings: Schema.Array(Schema.String) });

export const TableAdded = defineEvent("TableAdded", Change, {
  hidden: true,
  tell: ({ table, warnings }) => warned(`The table ${table.id} is added: ${describeTable(table)}`, warnings),
});

export const TableChanged = defineEvent(
  "TableChanged",
  Schema.Struct({ ...Change.fields, /** What is different, in words. */ change: Schema.String }),
  {
    hidden: true,
    tell: ({ table, change, warnings }) => warned(`The table ${table.id} ${change}`, warnings),
  },
);

export const TableRemoved = defineEvent("TableRemoved", Schema.Struct({ table: Ref }), {
  hidden: true,
  tell: ({ table }) => `The table ${table.id} is removed`,
});

export const TableRolled = defineEvent(
  "TableRolled",
  Schema.Struct({ id: Schema.String, table: Ref, results: Schema.Array(Schema.String) }),
  { hidden: true, subject: ({ id }) => id, tell: ({ results }) => results.join("\n") },
);

function warned(text: string, warnings: readonly string[]): Telling {
  return { text: [text, ...warnings].join("\n"), tone: warnings.length > 0 ? "notable" : "plain" };
}
