import { type Form, flagFor, Input } from "@silvercord/core/engine";
import { type Command, Option } from "commander";
import * as Schema from "effect/Schema";
import { description, version } from "../../../../package.json";
import type { Game } from "../operations/game.ts";
import type { CliEntry } from "./entries.ts";
import { addHelp } from "./help.ts";
import { commandFor } from "./operation-commands.ts";
import { OWN_COMMANDS } from "./own-commands.ts";
import { addSettings, collect, type Settings, settingsOf } from "./settings.ts";
import { harmless } from "./terminal/text.ts";
import { WordyCommand } from "./wordy-command.ts";

/**
 * The command line, made from the catalogue. It throws in place of exiting. When the first word that was typed is a
 * command, the others are left out, which makes for a quicker start.
 */
export function createProgram(game: Game, firstWord?: string): Command {
  const program = new WordyCommand("silvercord")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(harmless(message)) })
    .showHelpAfterError("Add --help to see what it takes.");
  addSettings(program);
  const all = Object.entries(game.sections).flatMap(([section, operations]) =>
    [...operations.map(commandFor), ...(section === "Campaigns" ? OWN_COMMANDS : [])].map((entry) => ({
      section,
      entry,
    })),
  );
  const called = all.filter(({ entry }) => entry.name.split(" ")[0] === firstWord);
  for (const { section, entry } of called.length > 0 ? called : all) {
    addEntry(commandAt(program, entry.name, section), entry, () => settingsOf(game, program));
  }
  addHelp(program, game, all);
  return program;
}

/** Finds or makes the command that some words call. One that only groups others is summed up by their names. */
function commandAt(program: Command, name: string, section: string): Command {
  return name.split(" ").reduce((parent, word) => {
    const command = parent.commands.find((each) => each.name() === word) ?? parent.command(word);
    if (parent === program) command.helpGroup(command.helpGroup() || `${section}:`);
    else if (!parent.description()) parent.summary(parent.commands.map((each) => each.name()).join(" | "));
    return command;
  }, program);
}

function addEntry(command: Command, entry: CliEntry, settings: () => Settings): void {
  const { positionals = [], fields, summary, takesWords = false } = entry;
  command
    .description(summary)
    .summary(summary)
    .allowUnknownOption(takesWords)
    .addHelpText(
      "after",
      `\n"silvercord --help" lists the options that every command takes, such as --dice and --json.`,
    );
  for (const key of positionals) {
    const form = fields[key]?.form;
    const name = flagFor(key).slice(2) + (form?.list ? "..." : "");
    command.argument(form?.required ? `<${name}>` : `[${name}]`, form && helpFor(form));
  }
  const flags = Object.entries(fields).flatMap(([key, { form }]) =>
    positionals.includes(key) ? [] : [[key, optionFor(key, form)] as const],
  );
  for (const [, option] of flags) command.addOption(option);
  // "--no-candidate" takes back what "--candidate" said.
  for (const [, option] of flags.filter(([, each]) => each.isBoolean())) {
    command.addOption(new Option(option.flags.replace("--", "--no-")).hideHelp());
  }

  command.action(() => {
    const given = [
      ...positionals.map((key, index) => [key, command.processedArgs[index]]),
      ...flags.map(([key, option]) => [key, command.getOptionValue(option.attributeName())]),
    ];
    const input = Schema.decodeUnknownSync(Input)(
      Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    );
    return entry.run(settings(), input);
  });
}

/** Values are only gathered here. The API checks them, so that it and the CLI refuse in the same words. */
function optionFor(key: string, form: Form): Option {
  if (form.kind !== "flag") {
    const value = form.of ?? (form.kind === "integer" ? "n" : form.kind);
    return new Option(
      `${flagFor(key)} <${value}>`,
      helpFor(form) + (form.required ? " (required)" : ""),
    ).argParser(collect);
  }
  // Commander would read a flag that starts with "no" as turning another off.
  return Object.assign(new Option(flagFor(key), form.help), { negate: false });
}

function helpFor({ help, kind, expects }: Form): string {
  return kind === "choice" ? `${help}: ${expects}` : help;
}
