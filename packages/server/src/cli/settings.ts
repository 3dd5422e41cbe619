import { join } from "node:path";
import { type Command, Option } from "commander";
import * as Schema from "effect/Schema";
import envPaths from "env-paths";
import type { Game } from "../operations/game.ts";

const Text = Schema.optionalKey(Schema.String);
const Flag = Schema.optionalKey(Schema.Boolean);

/** The options that every command takes, on either side of its name. */
const Options = Schema.Struct({
  db: Text,
  server: Text,
  token: Text,
  campaign: Text,
  timeline: Text,
  actor: Text,
  dice: Schema.optionalKey(Schema.Array(Schema.String)),
  ask: Flag,
  asPlayer: Flag,
  json: Flag,
  yes: Flag,
});

/** What a command runs with: those options, and the game that the program was composed with. */
export type Settings = typeof Options.Type & { readonly game: Game };

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function addSettings(program: Command): void {
  program
    .addOption(
      new Option(
        "--db <file|url>",
        "A SQLite file or a postgres:// URL; by default a file in your data folder",
      ).env("SILVERCORD_DB"),
    )
    .addOption(
      new Option("--server <url>", "Work on a server, in place of a database").env("SILVERCORD_SERVER"),
    )
    .addOption(new Option("--token <token>", "Your token for that server").env("SILVERCORD_TOKEN"))
    .option("--campaign <name>", "By default the one last used")
    .option("--timeline <name>", "By default the one that you switched to")
    .option("--actor <name>", "Act under this name, in place of the owner's")
    .option("--dice <purpose=faces>", "What real dice showed. Repeat it for more rolls", collect)
    .option("--ask", "Ask for each roll, to make it with real dice")
    .option("--as-player", "See only what a player would")
    .option("--json", "Print the answer as JSON")
    .option("--yes", "Confirm what would be asked");
}

export function settingsOf(game: Game, program: Command): Settings {
  // An empty variable is as good as none, and a --db that was typed outranks a server in the environment.
  const isDbTyped = program.getOptionValueSource("db") === "cli";
  const given = Object.entries(program.opts()).filter(
    ([key, value]) =>
      program.getOptionValueSource(key) !== "env" || (value !== "" && !(key === "server" && isDbTyped)),
  );
  return { ...Schema.decodeUnknownSync(Options)(Object.fromEntries(given)), game };
}

export function databaseOf({ db }: Settings): string {
  return db ?? join(envPaths("silvercord", { suffix: "" }).data, "silvercord.db");
}
