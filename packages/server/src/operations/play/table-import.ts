import {
  choice,
  findTable,
  type ImportedTable,
  type InputOf,
  list,
  optional,
  TablesImported,
  text,
} from "@silvercord/core/engine";
import { describeTable, displayRows, FORMATS, NUMBERINGS, someOf } from "@silvercord/core/tables";
import { PUT_TABLES, tableFilesIn } from "@silvercord/core/tabletop";
import { type Block, counted, footnote, heading, paragraph, refuse, suggestion } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { tryCore } from "../../failure.ts";
import type { Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { defineWrite, type Operation, type WriteCall } from "../operation.ts";
import { written } from "../write-result.ts";
import { fileFields, PREVIEW_NOTE } from "./file-fields.ts";
import { openForWriting, playCommand, unusedDiceNotices } from "./playing.ts";

const FORMAT_NAMES = {
  csv: "CSV",
  markdown: "Markdown",
  list: "a list",
  foundry: "Foundry VTT's JSON",
  roll20: "Roll20's table export",
};

const FILE_FIELDS = {
  ...fileFields("What the file holds, or a pasted table"),
  format: optional(
    choice("What kind of file it is, if that is mistaken", FORMATS, {
      tsv: "csv",
      md: "markdown",
      json: "foundry",
    }),
  ),
  table: optional(text("Take only the table with this title", 200)),
  column: optional(list(text("The column of results, by header or number. Repeat it to join several", 200))),
  rollColumn: optional(text("The column of rolls, by header or number", 200)),
  numbers: optional(choice("What the numbers beside the results are", NUMBERINGS)),
  die: optional(text("The dice that it is rolled with", 200)),
};

const importTables = defineWrite({
  name: "table import",
  summary: "Read tables from CSV, TSV, Markdown, a pasted list, Foundry VTT or Roll20",
  role: "dm",
  takesFile: true,
  fields: {
    as: optional(text("The table's id. That of an existing table replaces it", 120)),
    ...FILE_FIELDS,
  },
  answer: TablesImported,
  run: (call, { as, ...input }) => bringIn(call, input, { as }),
  display: displayImport,
});

const replaceTable = defineWrite({
  name: "table replace",
  summary: "Put the table in a file in the place of one that the campaign has",
  role: "dm",
  takesFile: true,
  positionals: ["id"],
  fields: { id: text("The table to replace", 120), ...FILE_FIELDS },
  answer: TablesImported,
  run: (call, { id, ...input }) => bringIn(call, input, { replacing: id }),
  display: displayImport,
});

export const TABLE_IMPORTS: readonly Operation[] = [importTables, replaceTable];

function bringIn(
  call: WriteCall,
  { text, preview = false, ...choices }: InputOf<typeof FILE_FIELDS>,
  { as, replacing }: { readonly as?: string | undefined; readonly replacing?: string },
): Work<TablesImported> {
  return Effect.gen(function* () {
    const { readTables } = yield* Effect.promise(() => import("@silvercord/core/tables/files"));
    const world = yield* worldAt(yield* openForWriting(call));
    const { format, tables, warnings } = yield* tryCore(() => {
      const id = replacing === undefined ? as : findTable(world, replacing).id;
      const read = readTables(text, choices);
      const tables = tableFilesIn(world).fitted(world, read.tables, { as: id, file: choices.file });
      if (replacing !== undefined && tables.length > 1)
        refuse(`${severalIn(tables)} Choose one with --table or --column.`);
      if (!preview && !call.yes) confirmReplacing(tables, id !== undefined);
      return { ...read, tables };
    });
    const input = {
      tables: tables.map((table) => JSON.stringify(table)),
      ...(choices.file && { from: choices.file }),
    };
    const unused = preview ? [] : (yield* playCommand({ ...call, input }, PUT_TABLES)).unusedDice;
    return {
      ...(yield* written(call, [...warnings, ...unusedDiceNotices(unused)])),
      preview,
      format,
      tables,
    };
  });
}

/** Only a table that the DM has named, with no doubt about what takes its place, is replaced without asking. */
function confirmReplacing(tables: readonly ImportedTable[], isNamed: boolean): void {
  const replaced = tables.filter(({ replaces }) => replaces).map(({ id }) => id);
  if (replaced.length === 0 || (isNamed && tables.length === 1)) return;
  refuse(
    tables.length > 1
      ? `${severalIn(tables)} That would replace ${someOf(replaced)}; --table or --column takes just one.`
      : `That would replace the table ${someOf(replaced)}; --as gives the new one another id.`,
    "confirm",
  );
}

function severalIn(tables: readonly ImportedTable[]): string {
  return `The file has ${counted(tables.length, "table")}: ${someOf(tables.map(({ name }) => `"${name}"`))}.`;
}

function displayImport({ tables, format, preview, notices }: TablesImported): Block[] {
  const done = ({ replaces }: ImportedTable): string =>
    `${preview ? "would be" : "is"} ${replaces ? "replaced" : "added"}`;
  return [
    ...tables.flatMap((table) => [
      heading(`The table ${table.id} ${done(table)}: ${table.name} (${describeTable(table)})`),
      paragraph(`Read as ${FORMAT_NAMES[format]}: ${table.how.join("; ")}.`, "quiet"),
      ...(preview ? [displayRows(table)] : []),
      ...table.warnings.map((warning) => paragraph(`Warning: ${warning}`, "notable")),
    ]),
    ...notices.map(footnote),
    preview ? PREVIEW_NOTE : suggestion("Look it over:", "table", "show", tables[0]?.id ?? ""),
  ];
}
