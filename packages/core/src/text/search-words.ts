import { shortened } from "./words.ts";

/** Letters that people type without their stroke or ligature, though Unicode does not take them apart. */
const PLAINLY: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ħ: "h",
  ı: "i",
  ς: "σ",
};

/** In scripts that put no space between words, each character counts as one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

/** The words of a text as a search compares them: in lower case, without accents, and each once. */
export function searchWords(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\u00ad\u200c\u200d]/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAINLY[letter] ?? letter)
    .replace(UNSPACED, " $& ");
  return [...new Set(plain.match(/[\p{L}\p{N}]+/gu))];
}

/** Whether each of the words that are sought starts some word of a text. */
export function holdsWords(text: string, sought: readonly string[]): boolean {
  const words = searchWords(text);
  return sought.every((start) => words.some((word) => word.startsWith(start)));
}

/** What to say of a search with no results. People type whole phrases from memory. */
export function nothingFound(typed: string): string {
  return `Nothing was found.${searchWords(typed).length > 1 ? " A line must hold every word, so try fewer." : ""}`;
}

const EXCERPT_CHARACTERS = 200;
const WORDS_OF_LEAD_UP = 6;

/** A text on one line. Of a long one, only the part around the first word that is sought. */
export function excerpt(text: string, sought: readonly string[]): string {
  const words = text.trim().split(/\s+/);
  const line = words.join(" ");
  if (line.length <= EXCERPT_CHARACTERS) return line;
  const found = words.findIndex((word) => sought.some((start) => holdsWords(word, [start])));
  const first = Math.max(0, found - WORDS_OF_LEAD_UP);
  return shortened(`${first > 0 ? "…" : ""}${words.slice(first).join(" ")}`, EXCERPT_CHARACTERS);
}
