import {
  choice,
  findTable,
  type InputOf,
  optional,
  TableExported,
  text,
  type World,
} from "@silvercord/core/engine";
import { tableFilesIn } from "@silvercord/core/tabletop";
import { paragraph } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { tryCore } from "../../failure.ts";
import { momentOf } from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { atField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";

const FIELDS = {
  table: text("The table's id", 120),
  format: optional(choice("By default CSV", ["csv", "markdown"], { md: "markdown" })),
  at: atField,
};

export const exportTable: Operation = defineRead({
  name: "table export",
  summary: "Print a table as CSV or Markdown, which imports back the same",
  role: "dm",
  positionals: ["table"],
  fields: FIELDS,
  answer: TableExported,
  run: (call, input) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      return yield* exported(yield* worldAt(history, yield* momentOf(history, input.at)), input);
    }),
  withoutCampaign: (input) => CurrentEngine.use(({ initialWorld }) => exported(initialWorld, input)),
  display: ({ text }) => [paragraph(text)],
  downloads: ["text/csv", "text/markdown"],
  download: ({ mediaType, text }) => ({ mediaType, text }),
});

function exported(world: World, { table: id, format = "csv" }: InputOf<typeof FIELDS>): Work<TableExported> {
  return Effect.gen(function* () {
    const table = yield* tryCore(() => tableFilesIn(world).forExport(world, findTable(world, id)));
    const { tableAsCsv, tableAsMarkdown } = yield* Effect.promise(
      () => import("@silvercord/core/tables/files"),
    );
    const write = format === "csv" ? tableAsCsv : tableAsMarkdown;
    return { id: table.id, mediaType: `text/${format}`, text: write(table) };
  });
}
