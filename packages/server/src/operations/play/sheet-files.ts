import {
  choice,
  decide,
  type Fields,
  flag,
  type Input,
  integer,
  list,
  optional,
  text,
  type World,
  Written,
} from "@silvercord/core/engine";
import { someOf } from "@silvercord/core/tables";
import { hasBestiary, hasRoster, PUT_CHARACTERS, PUT_CREATURES } from "@silvercord/core/tabletop";
import type { SheetPlan } from "@silvercord/core/tabletop/files";
import {
  type Block,
  counted,
  footnote,
  grid,
  heading,
  listOf,
  paragraph,
  refuse,
  sameName,
} from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { tryCore } from "../../failure.ts";
import { type Work, withEngine } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { atField } from "../fields.ts";
import { knownWorld, openMoment } from "../open-timeline.ts";
import { type CampaignCall, defineRead, defineWrite, type Operation, type WriteCall } from "../operation.ts";
import { askOrTell, written } from "../write-result.ts";
import { fileFields, PREVIEW_NOTE } from "./file-fields.ts";
import { openForWriting, playCommand, unusedDiceNotices } from "./playing.ts";

const MOST_WARNINGS_SHOWN = 20;

const SheetImported = Schema.Struct({
  ...Written.fields,
  preview: Schema.Boolean,
  rows: Schema.Array(
    Schema.Struct({
      name: Schema.String,
      outcome: Schema.Literals(["added", "changed", "unchanged"]),
      /** In phrases. */
      changes: Schema.Array(Schema.String),
    }),
  ),
  /** How the file was read, in phrases. */
  how: Schema.Array(Schema.String),
  warnings: Schema.Array(Schema.String),
});
type SheetImported = typeof SheetImported.Type;

const SheetExported = Schema.Struct({ mediaType: Schema.String, text: Schema.String });
type SheetExported = typeof SheetExported.Type;

const IMPORT_FIELDS = {
  ...fileFields("What the file holds, or cells pasted from a spreadsheet, with their header"),
  column: optional(
    list(text('What a column holds, if that is mistaken: "Stufe=level", "Team=field" or "Notes=skip"', 200)),
  ),
  table: optional(integer("Which table to read, in Markdown that has several", 1, 1000)),
} satisfies Fields;

const EXPORT_FIELDS = {
  format: optional(choice("By default CSV", ["csv", "markdown"], { md: "markdown" })),
  at: atField,
};

const AS_FILE = {
  answer: SheetExported,
  display: ({ text }: SheetExported) => [paragraph(text)],
  downloads: ["text/csv", "text/markdown"],
  download: (file: SheetExported) => file,
};

const files = Effect.promise(() => import("@silvercord/core/tabletop/files"));

const importCharacters = defineWrite({
  name: "character import",
  summary: "Add and update characters and their parties from a spreadsheet's CSV or a Markdown table",
  role: "dm",
  takesFile: true,
  fields: {
    ...IMPORT_FIELDS,
    regroup: flag("Also move those who are now in another party than the file says"),
  },
  answer: SheetImported,
  run: (call, { text, ...choices }) =>
    Effect.flatMap(files, ({ planCharacters }) =>
      bringIn(
        call,
        PUT_CHARACTERS,
        choices,
        (world) => hasRoster(world) && planCharacters(world, text, choices),
      ),
    ),
  display: (answer) => displayImport(answer, "Character"),
});

const importCreatures = defineWrite({
  name: "creature import",
  summary: "Add and update creatures from a spreadsheet's CSV or a Markdown table",
  role: "dm",
  takesFile: true,
  fields: IMPORT_FIELDS,
  answer: SheetImported,
  run: (call, { text, ...choices }) =>
    Effect.flatMap(files, ({ planCreatures }) =>
      bringIn(
        call,
        PUT_CREATURES,
        choices,
        (world) => hasBestiary(world) && planCreatures(world, text, choices),
      ),
    ),
  display: (answer) => displayImport(answer, "Creature"),
});

const exportCharacters = defineRead({
  name: "character export",
  summary: "Print the roster as CSV or Markdown, which imports back the same",
  role: "observer",
  fields: { party: optional(text("Only this party", 120)), ...EXPORT_FIELDS },
  ...AS_FILE,
  run: (call, { format = "csv", party }) =>
    Effect.flatMap(files, ({ writeCharacters }) =>
      sendOut(call, format, (world) => hasRoster(world) && writeCharacters(world, format, party)),
    ),
});

const exportCreatures = defineRead({
  name: "creature export",
  summary: "Print the creatures that you added or changed as CSV or Markdown, which imports back the same",
  role: "dm",
  fields: EXPORT_FIELDS,
  ...AS_FILE,
  run: (call, { format = "csv" }) =>
    Effect.flatMap(files, ({ writeCreatures }) =>
      sendOut(call, format, (world) => hasBestiary(world) && writeCreatures(world, format)),
    ),
});

export const ROSTER_FILES: readonly Operation[] = [importCharacters, exportCharacters];
export const BESTIARY_FILES: readonly Operation[] = [importCreatures, exportCreatures];

function bringIn(
  call: WriteCall,
  name: string,
  { preview = false, file }: { readonly preview?: boolean; readonly file?: string },
  planned: (world: World) => SheetPlan | false,
): Work<SheetImported> {
  return Effect.gen(function* () {
    const world = yield* worldAt(yield* openForWriting(call));
    const { rows, how, warnings, doubts } = yield* tryCore(
      () => planned(world) || refuse("This game has none."),
    );
    const changed = rows.filter(({ id, changes }) => id === undefined || changes.length > 0);
    const input: Input = { rows: JSON.stringify(changed), ...(file && { from: file }) };
    const notices = [
      ...(preview ? doubts : yield* askOrTell(call, doubts)),
      ...strangersAmong(call, changed),
    ];
    if (changed.length === 0) notices.push("Nothing in the file differs from the campaign.");
    else if (preview) {
      // What the rules would refuse, the preview refuses.
      const order = { id: call.writer.nextPosition, name, input, actor: call.actor };
      yield* withEngine((engine) =>
        decide(engine, world, order, () => refuse("It cannot be previewed, as it takes a roll.")),
      );
    } else {
      const played = yield* playCommand({ ...call, input }, name);
      notices.push(...played.notices, ...unusedDiceNotices(played.unusedDice));
    }
    return {
      ...(yield* written(call, notices)),
      preview,
      rows: rows.map(({ id, name, changes }) => ({
        name,
        outcome: id === undefined ? "added" : changes.length > 0 ? "changed" : "unchanged",
        changes,
      })),
      how,
      warnings,
    } satisfies SheetImported;
  });
}

/** A roster usually comes in before its players are invited, so nobody is asked about this. */
function strangersAmong({ writer }: WriteCall, rows: SheetPlan["rows"]): string[] {
  const players = new Set(
    rows.flatMap(({ input: { player } }) => (typeof player === "string" ? player : [])),
  );
  const strangers = [...players].filter(
    (name) => !writer.campaign.members.some((each) => sameName(each.name, name)),
  );
  return strangers.length > 0
    ? [
        `Not yet invited: ${someOf(strangers)}. A player keeps their sheet once they are a member under that name.`,
      ]
    : [];
}

/** It is written from the world as the caller may know it. */
function sendOut(
  call: CampaignCall,
  format: string,
  write: (world: World) => string | false,
): Work<SheetExported> {
  return Effect.gen(function* () {
    const world = yield* knownWorld(
      call,
      (yield* openMoment(call, "export", Struct.pick(call.input, ["at"]))).world,
    );
    return {
      mediaType: `text/${format}`,
      text: yield* tryCore(() => write(world) || refuse("This game has none.")),
    };
  });
}

function displayImport({ rows, how, warnings, preview, notices }: SheetImported, kind: string): Block[] {
  const counts = (["added", "changed", "unchanged"] as const).flatMap((outcome) => {
    const { length } = rows.filter((row) => row.outcome === outcome);
    return length > 0 ? `${length} ${preview && outcome !== "unchanged" ? "to be " : ""}${outcome}` : [];
  });
  const shown = rows.filter(({ outcome }) => outcome !== "unchanged");
  const unshown = warnings.length - MOST_WARNINGS_SHOWN;
  return [
    heading(`${counted(rows.length, kind.toLowerCase())}${rows.length > 0 ? `: ${listOf(counts)}` : ""}`),
    paragraph(`Read as ${how.join("; ")}.`, "quiet"),
    ...warnings.slice(0, MOST_WARNINGS_SHOWN).map((warning) => paragraph(`Warning: ${warning}`, "notable")),
    ...(unshown > 0 ? [paragraph(`And ${counted(unshown, "more warning")}.`, "notable")] : []),
    ...(shown.length > 0
      ? [
          grid(
            [kind, "Outcome", "With"],
            shown.map(({ name, outcome, changes }) => [name, outcome, changes.join(", ")]),
          ),
        ]
      : []),
    ...notices.map(footnote),
    ...(preview ? [PREVIEW_NOTE] : []),
  ];
}
