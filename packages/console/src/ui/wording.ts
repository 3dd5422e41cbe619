import { capitalised } from "@silvercord/core/text";

const COMMANDS_IN_BRACKETS = /\([^()]* --[^()]*\)|\(#\d[^()]*\)/g;

/** "astral-spell" reads as "Astral spell", and "saveMagic" as "Save magic". */
export function inWords(key: string): string {
  if (key === "dm") return "DM";
  const spaced = key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return capitalised(spaced.replace(/(?<=[a-z])-(?=[a-z])/g, " "));
}

/** The server words things for a terminal too. Here a flag is a field, so "give --roll-column" names “Roll column”. */
export function withoutFlags(text: string): string {
  return text
    .replace(COMMANDS_IN_BRACKETS, (commands) => spoken(commands).replace(/#\d+ /g, ""))
    .replace(/(?<=^|[\s(])--([a-z][a-z-]*)/g, (_flag, name: string) => `“${inWords(name)}”`);
}

/** "travel astral Heralds --by astral-spell" reads as "Travel astral Heralds by astral spell". */
export function asSentence(command: string): string {
  return capitalised(spoken(command));
}

/** Splits off the closing sentence of a message, where that is a command that would mend things. */
export function remedyIn(message: string): { readonly reason: string; readonly command: string | undefined } {
  const [, reason = message, command] = /^(.*?)(?: [^.]*: silvercord (.*?)\.?)?$/s.exec(message) ?? [];
  return { reason, command };
}

/** A moment of real time, in the reader's own zone. */
export function realTime(recordedAt: string): string {
  return new Date(recordedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** Whether some text holds every word that was typed into a search box. */
export function matches(search: string, ...texts: readonly string[]): boolean {
  const haystack = texts.join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

function spoken(command: string): string {
  const spaced = (_flag: string, words: string): string => words.replaceAll("-", " ");
  return command.replace(/(?<= )--([a-z][a-z-]*(?: [a-z]+-[a-z-]+)?)/g, spaced).replaceAll('"', "");
}
