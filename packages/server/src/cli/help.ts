import { findNamed, listOf, lookUp } from "@silvercord/core/text";
import { Command, Help } from "commander";
import type { Game } from "../operations/game.ts";
import type { CliEntry } from "./entries.ts";

export interface Listed {
  readonly section: string;
  readonly entry: CliEntry;
}

const EVERYTHING = "all";

/** Keeps `--help` to the commands of an ordinary evening, and adds `help TOPIC` for the rest. */
export function addHelp(program: Command, { guide, engine }: Game, all: readonly Listed[]): void {
  if (!guide) return;
  const topicOf = ({ section, entry: { name } }: Listed): string => {
    const system = engine.systemOf(name)?.name ?? name.split(" ", 1).join();
    const [topic = section.toLowerCase()] =
      Object.entries(guide.topics).find(([, systems]) => systems.includes(system)) ?? [];
    return topic;
  };
  const topics = (): string[] => [...new Set(all.map(topicOf)), EVERYTHING];

  program.configureHelp({
    formatHelp(command, helper) {
      if (command !== program) return new Help().formatHelp(command, helper);
      const evening = guide.evening.flatMap((name) => all.filter(({ entry }) => entry.name === name));
      const overview = listing(evening, () => "An ordinary evening:").description(program.description());
      for (const option of program.options) overview.addOption(option);
      const more = `For the other commands, run "silvercord help TOPIC": ${listOf(topics(), "or")}.`;
      return `${new Help().formatHelp(overview, helper)}\n${helper.boxWrap(more, helper.helpWidth ?? 80)}\n`;
    },
  });

  program
    .command("help [words...]")
    .description("List the commands of a topic, or say what one command takes")
    .action((words: string[]) => {
      const command = words.reduce<Command | undefined>(
        (parent, word) => parent?.commands.find((each) => each.name() === word),
        program,
      );
      const named = topics().map((name) => ({ id: name, name }));
      const typed = words.join("-");
      const topic = command ? lookUp(named, typed) : findNamed("topic or command", named, typed);
      // A command that only groups others has nothing to add to its topic.
      if (command && (!topic || command.description())) command.outputHelp();
      if (!topic) return;
      const wanted = all.filter((each) => topic.name === EVERYTHING || topicOf(each) === topic.name);
      listing(wanted, (each) => `The topic ${topicOf(each)}:`)
        .helpOption(false)
        .outputHelp();
    });
}

/** A command that is there only to have Commander lay out a list. */
function listing(entries: readonly Listed[], headingOf: (listed: Listed) => string): Command {
  const list = new Command("silvercord").helpCommand(false);
  for (const each of entries)
    list.addCommand(new Command(each.entry.name).summary(each.entry.summary).helpGroup(headingOf(each)));
  return list;
}
