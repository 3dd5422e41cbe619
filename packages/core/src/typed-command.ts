import type { Input } from "./catalogue/form.ts";
import { readWords } from "./catalogue/spelling.ts";
import { COMMANDS } from "./engine.ts";
import type { Command } from "./play/rule-system.ts";
import type { World } from "./world.ts";

export interface TypedCommand {
  readonly command: Command<World>;
  readonly input: Input;
}

/** The command of play that some words call, and what they give it. Undefined when they call none. */
export function readCommand(words: readonly string[]): TypedCommand | undefined {
  const [command] = COMMANDS.filter(({ name }) =>
    name.split(" ").every((word, index) => word === words[index]?.toLowerCase()),
  ).sort((one, other) => other.name.length - one.name.length);
  return command && { command, input: readWords(command, words.slice(command.name.split(" ").length)) };
}

/** Splits a scripted command at spaces that are not inside double quotes. */
export function wordsIn(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}
