import type { Engine } from "../engine.ts";
import type { World } from "../world/world.ts";
import type { Command } from "./commands.ts";
import type { Input } from "./form.ts";
import { readWords } from "./spelling.ts";

export interface TypedCommand {
  readonly command: Command<World>;
  readonly input: Input;
}

/** The command of play that some words call, and what they give it. Undefined when they call none. */
export function readCommand(engine: Engine, words: readonly string[]): TypedCommand | undefined {
  const command = commandCalledBy(engine, words);
  return command && { command, input: readWords(command, words.slice(command.name.split(" ").length)) };
}

export function commandCalledBy(
  { commands }: Engine,
  words: readonly string[],
): TypedCommand["command"] | undefined {
  return commands
    .filter(({ name }) => name.split(" ").every((word, index) => word === words[index]?.toLowerCase()))
    .sort((one, other) => other.name.length - one.name.length)[0];
}
