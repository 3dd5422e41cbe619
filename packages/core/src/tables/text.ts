const MAX_ID_LENGTH = 60;
const MOST_CHARACTERS_QUOTED = 40;
const TERMINAL_COLOUR = /(?!\s)\p{Cc}\[[\d;]{0,20}m/gu;

/** Putting a pile of accents in order takes time by the square of its height. */
const EXCESS_ACCENTS = /(\p{M}{30})\p{M}+/gu;

/** Text as a table keeps it: one line, with no control characters, and each accent in one piece. */
export function tidied(text: string): string {
  return text
    .replace(TERMINAL_COLOUR, "")
    .replace(/[\p{Cs}\p{Bidi_Control}\u00ad\u200b]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(EXCESS_ACCENTS, "$1")
    .trim()
    .normalize();
}

/** "Gods of the Astral" gives "gods-of-the-astral". It is empty for a title with no letter or digit. */
export function idFrom(title: string): string {
  const words = title
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  return cut((words ?? []).join("-"), MAX_ID_LENGTH).replace(/-$/, "");
}

/** A user's text inside a message. */
export function quoted(text: string): string {
  return `"${cut(text, MOST_CHARACTERS_QUOTED)}${text.length > MOST_CHARACTERS_QUOTED ? "…" : ""}"`;
}

/** Never leaves half of an emoji at the end. */
export function cut(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Cs}$/u, "");
}

/** A list for a message, which stays short however much is wrong. */
export function someOf(items: readonly string[], most = 8): string {
  const rest = items.length - most;
  return rest > 0 ? `${items.slice(0, most).join(", ")} and ${rest} more` : items.join(", ");
}
