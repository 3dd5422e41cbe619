import * as Schema from "effect/Schema";
import { FORMATS } from "../../tables/files/read/reading.ts";
import { Table } from "../../tables/table.ts";
import { Written } from "./writes.ts";

export const ImportedTable = Schema.Struct({
  ...Table.fields,
  /** Whether the campaign had a table with this id. */
  replaces: Schema.Boolean,
  /** How it was read, in phrases. */
  how: Schema.Array(Schema.String),
  warnings: Schema.Array(Schema.String),
});
export type ImportedTable = typeof ImportedTable.Type;

export const TablesImported = Schema.Struct({
  ...Written.fields,
  preview: Schema.Boolean,
  format: Schema.Literals(FORMATS),
  tables: Schema.Array(ImportedTable),
});
export type TablesImported = typeof TablesImported.Type;

export const TableExported = Schema.Struct({
  id: Schema.String,
  mediaType: Schema.String,
  text: Schema.String,
});
export type TableExported = typeof TableExported.Type;
