import { basename } from "node:path";
import {
  type Displayed,
  flag,
  type Input,
  optional,
  text,
  Verified,
  valuesOf,
} from "@silvercord/core/engine";
import { MAX_FILE_LENGTH } from "@silvercord/core/tables";
import { footnote, refuse } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import type { Operation } from "../operations/operation.ts";
import { type Call, call } from "./call.ts";
import { type Client, withClient } from "./client.ts";
import { converse } from "./converse.ts";
import type { CliEntry } from "./entries.ts";
import { show } from "./output.ts";
import type { Settings } from "./settings.ts";

/** An operation as a command. A few of them can do more at a terminal than the API can. */
export function commandFor(operation: Operation): CliEntry {
  if (operation.name === "log") return logCommand(operation);
  if (operation.name === "verify") return verifyCommand(operation);
  if (operation.name === "merge") return mergeCommand(operation);
  if (operation.takesFile) return fileCommand(operation);
  return {
    ...operation,
    run: async (settings, input) => show(await answerTo(operation, settings, input), settings),
  };
}

/** The file is read here and sent as text, so it need not be on the server's disk. */
function fileCommand(operation: Operation): CliEntry {
  const { text: _text, ...fields } = operation.fields;
  return {
    ...operation,
    positionals: [...(operation.positionals ?? []), "file"],
    fields: {
      ...fields,
      file: text("The file, or - for standard input", 4096),
      encoding: optional(text("The file's encoding, if it is not UTF-8: windows-1252, utf-16 and so on", 40)),
    },
    async run(settings, { file: files, encoding, ...input }) {
      const { readTextFile } = await import("./text-file.ts");
      const file = textOf(files) ?? "-";
      const text = await readTextFile(file, textOf(encoding) ?? "utf-8", MAX_FILE_LENGTH);
      const named = file !== "-" && { file: basename(file) };
      await show(await answerTo(operation, settings, { ...input, text, ...named }), settings);
    },
  };
}

function logCommand(log: Operation): CliEntry {
  return {
    ...log,
    fields: { ...log.fields, follow: flag("Go on printing what happens. With --json, one event to a line") },
    async run(settings, { follow, ...input }) {
      if (!follow) return show(withLegend(await answerTo(log, settings, input)), settings);
      const { followLog } = await import("./follow-log.ts");
      await withClient(settings, false, async (client) =>
        followLog(client, settings, await ask(client, log, settings, input), textOf(input.type)),
      );
    },
  };
}

/** A terminal marks a hidden line with a star. The legend goes before any suggestion, which is the last word. */
function withLegend(displayed: Displayed): Displayed {
  const blocks = displayed.blocks.flatMap((block) =>
    block.kind === "story" && block.lines.some(({ hidden }) => hidden)
      ? [block, footnote("* hidden from the players")]
      : [block],
  );
  return { ...displayed, blocks };
}

function verifyCommand(verify: Operation): CliEntry {
  return {
    ...verify,
    positionals: ["file"],
    fields: { ...verify.fields, file: optional(text("An export to check, with no database", 4096)) },
    async run(settings, { file: files, ...input }) {
      const file = textOf(files);
      const displayed = await (file === undefined
        ? answerTo(verify, settings, input)
        : (await import("./files.ts")).verifyExport(settings.game.engine, file, textOf(input.receipt)));
      const { fault } = Schema.decodeUnknownSync(Verified)(displayed.answer);
      if (!fault || settings.json) await show(displayed, settings);
      if (fault) refuse(fault.message, "storage");
    },
  };
}

function mergeCommand(merge: Operation): CliEntry {
  return {
    ...merge,
    fields: { file: optional(text("An export of a copy of this campaign", 4096)), ...merge.fields },
    async run(settings, { file: files, ...input }) {
      const file = textOf(files);
      if (file === undefined) return show(await answerTo(merge, settings, input), settings);
      const { mergeFrom } = await import("./files.ts");
      const displayed = await withClient(settings, false, (client) =>
        converse(callOf(settings, input), (body) => mergeFrom(client, file, body)),
      );
      await show(displayed, settings);
    },
  };
}

function answerTo(operation: Operation, settings: Settings, input: Input): Promise<Displayed> {
  const createsFile = operation.scope === "server" && operation.writes;
  return withClient(settings, createsFile, (client) => ask(client, operation, settings, input));
}

function ask(client: Client, operation: Operation, settings: Settings, input: Input): Promise<Displayed> {
  return converse(callOf(settings, input), (body) => call(client, operation, body));
}

function callOf({ dice = [], ask = false, yes = false }: Settings, input: Input): Call {
  return { input, dice, ask, yes, attended: process.stdin.isTTY === true };
}

function textOf(value: Input[string] | undefined): string | undefined {
  return valuesOf(value).map(String)[0];
}
