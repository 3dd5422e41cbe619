import { capitalised } from "@silvercord/core/text";

const STORED_REMEDY = /(?<='s sheet has no .*\.) Set it with: silvercord (character set .*)/g;

/** "astral-spell" reads as "Astral spell", and "saveMagic" as "Save magic". */
export function inWords(key: string): string {
  if (key === "dm") return "DM";
  const spaced = key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return capitalised(spaced.replace(/(?<=[a-z])-(?=[a-z])/g, " "));
}

/** "travel astral Heralds --by astral-spell" reads as "Travel astral Heralds by astral spell". */
export function asSentence(command: string): string {
  return capitalised(spoken(command));
}

interface Remedied {
  readonly reason: string;
  readonly command: string | undefined;
}

/** Splits off the closing sentence of a notice, where that is a command that would mend things. */
export function remedyIn(message: string): Remedied {
  const [, reason = message, command] = /^(.*?)(?: [^.]*: silvercord (.*?)\.?)?$/s.exec(message) ?? [];
  return { reason, command };
}

/** The story holds users' text too, so only the one remedy that the rules store in events is looked for. */
export function storedRemedyIn(text: string): Remedied {
  return { reason: text.replace(STORED_REMEDY, ""), command: [...text.matchAll(STORED_REMEDY)][0]?.[1] };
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

/** "--by astral-spell" reads as "by astral spell". */
export function spoken(command: string): string {
  const spaced = (_flag: string, words: string): string => words.replaceAll("-", " ");
  return command.replace(/(?<= )--([a-z][a-z\d-]*(?: [a-z]+-[a-z-]+)?)/g, spaced).replaceAll('"', "");
}
