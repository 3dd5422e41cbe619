// The server words things for a terminal. Here a flag or an argument is a field, and a command has a title.

import { type CatalogueEntry, flagFor } from "@silvercord/core/engine";
import { keyOfFlag } from "@silvercord/core/text";
import { inWords, spoken } from "../ui/wording.ts";
import { labelOf, titleOf } from "./labels.ts";

type Known = readonly Pick<CatalogueEntry, "name" | "positionals">[];

const COMMANDS_IN_BRACKETS = /\([^()"][^()]* --[^()]*\)|\(#\d[^()]*\)/g;
/** What follows these words was typed by the user, and stays as it is. */
const QUOTED = /(?<!\b(?:not|no|called|named|purpose|mean) )"(silvercord )?([a-z-][^"]*)"/g;
/** A flag, with the capitals that may stand for its value. */
const FLAG = /(?<=^|[\s(])--([a-z][a-z\d-]*)(?: [A-Z]{4,}\b(?!=)| N\b)?/g;
/** A form takes several values at once. */
const REPEAT_IT = /[;.] repeat it (?:for|to) [^.]*$/i;
const OPTION = /^[a-z]+(?:-[a-z]+)+(?= must be )/;
const ARGUMENT = /(?<![\w"=-])[A-Z]+(?![\w"=])/g;

/** `command` is the one that the text is about, whose form may have its own label for a field. */
export function reworded(text: string, known: Known, command?: string): string {
  const positionals = known.find(({ name }) => name === command)?.positionals ?? [];
  return text
    .replace(COMMANDS_IN_BRACKETS, (commands) => spoken(commands).replace(/#\d+ /g, ""))
    .replace(REPEAT_IT, "")
    .replace(OPTION, (name) => `“${inWords(name)}”`)
    .replace(QUOTED, (quoted, program, words: string) => titled(words, known, Boolean(program)) ?? quoted)
    .replace(FLAG, (_flag, name: string) => fieldNamed(name, command))
    .replace(ARGUMENT, (word) => {
      const key = positionals.find((each) => each.toUpperCase() === word);
      // "A" is a word as well as an argument.
      return key && (word !== "A" || text.includes("needs A:")) ? `“${labelOf(key, command)}”` : word;
    });
}

function titled(words: string, known: Known, isSurelyCommand: boolean): string | undefined {
  if (words === flagFor("help")) return "“All commands”";
  const [name] = known
    .map((entry) => entry.name)
    .filter(
      (each) => words === each || ((isSurelyCommand || each.includes(" ")) && words.startsWith(`${each} `)),
    )
    .sort((one, other) => other.length - one.length);
  if (name === undefined) return undefined;
  const rest = words
    .slice(name.length)
    .replace(FLAG, (_flag, flag: string) => `with ${fieldNamed(flag, name)}`)
    .replace(/ [A-Z]+\b/g, "");
  return `“${titleOf(name)}”${rest}`;
}

function fieldNamed(flag: string, command: string | undefined): string {
  if (flag.startsWith("no-")) return `${fieldNamed(flag.slice("no-".length), command)} unticked`;
  return `“${labelOf(keyOfFlag(flag), command)}”`;
}
