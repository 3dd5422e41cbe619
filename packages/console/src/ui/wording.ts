import { capitalised } from "@silvercord/core/base/words";

/** "astral-spell" reads as "Astral spell", and "saveMagic" as "Save magic". */
export function inWords(key: string): string {
  if (key === "dm") return "DM";
  const spaced = key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return capitalised(spaced.replace(/(?<=[a-z])-(?=[a-z])/g, " "));
}

/** The server words things for a terminal too. Here a flag is a field, so "give --roll-column" names “Roll column”. */
export function withoutFlags(text: string): string {
  return text.replace(/(?<=^|[\s(])--([a-z][a-z-]*)/g, (_flag, name: string) => `“${inWords(name)}”`);
}

/** "travel astral Heralds --by astral-spell" reads as "Travel astral Heralds by astral spell". */
export function asSentence(command: string): string {
  const spaced = (_flag: string, words: string): string => words.replaceAll("-", " ");
  return capitalised(command.replace(/(?<= )--([a-z][a-z-]*(?: [a-z]+-[a-z-]+)?)/g, spaced));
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
