import * as Option from "effect/Option";
import * as Record from "effect/Record";
import * as Result from "effect/Result";
import { attempt } from "../../text/refusal.ts";
import type { Command } from "../catalogue/commands.ts";
import { readInput } from "../catalogue/entry.ts";
import { unread } from "../catalogue/fields.ts";
import { Input } from "../catalogue/form.ts";
import { latestVersion, upgraded } from "../log/upgrade.ts";
import type { GivenCommand } from "./command-given.ts";
/** A recorded command in its latest version. One that cannot be brought there is left as it is, so that the log still opens. */
export function upgradeRecorded(command: Command<never> | undefined, given: GivenCommand): GivenCommand {
  const { version = 1, input: data } = given;
  if (!command?.upgrades || version >= latestVersion(command.upgrades)) return given;
  return Option.match(upgraded({ version, data }, command.upgrades, Input), {
    onNone: () => given,
    onSome: (input) => ({ ...given, ...versionOf(command), input }),
  });
}

export function versionOf({ upgrades }: Command<never>): Pick<GivenCommand, "version"> {
  return upgrades?.length ? { version: latestVersion(upgrades) } : {};
}

/**
 * Why a recorded command cannot be run again in any world, if that is so. Names are not looked up:
 * a command that names what is no longer there can be read, and no longer applies.
 */
export function whyUnreadable<W>(
  command: Command<W> | undefined,
  { name, version = 1, input }: GivenCommand,
  world: W,
): string | undefined {
  if (!command) return `There is no command "${name}".`;
  const latest = latestVersion(command.upgrades);
  if (version !== latest)
    return `It was recorded as version ${version} of "${name}", and this is version ${latest}.`;
  const fields = Record.map(command.fields, (field) => (field.form.kind === "name" ? unread(field) : field));
  const read = attempt(() => readInput({ ...command, fields }, input, world));
  return Result.isFailure(read) ? read.failure.message : undefined;
}
