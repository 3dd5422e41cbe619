import { Command, type ParseOptionsResult } from "commander";

const FLAG = /^--?[a-z][\w-]*(=|$)/i;

/** Commander takes any word with a leading dash for an option. Here "-1 sword" and "- a bullet" are plain words. */
export class WordyCommand extends Command {
  override createCommand(name?: string): Command {
    return new WordyCommand(name);
  }

  override parseOptions(argv: string[]): ParseOptionsResult {
    const { operands, unknown } = super.parseOptions(argv);
    if (this.commands.length > 0) return { operands, unknown };
    const firstFlag = unknown.findIndex((word) => FLAG.test(word));
    const words = firstFlag < 0 ? unknown.length : firstFlag;
    return { operands: [...operands, ...unknown.slice(0, words)], unknown: unknown.slice(words) };
  }
}
