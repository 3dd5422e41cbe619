import type { StoryLine } from "../../text/display.ts";
import { asSentences } from "../../text/words.ts";

/** A detail that names a flag tells the DM what to type next, and is no part of the story. */
const ADVICE = / --[a-z]/;

/** A line of the story on one line of Markdown. `quote` is its author's own words, where it is nothing more. */
export function inMarkdown({ text, tone, hidden, actor }: StoryLine, quote: string | undefined): string {
  const secrecy = hidden ? " *(secret)*" : "";
  if (quote !== undefined) return `*${escaped(actor)}:* ${escaped(quote)}${secrecy}`;
  const [headline, ...details] = asSentences(text)
    .split("\n")
    .filter((part, index) => index === 0 || !ADVICE.test(part))
    .map(escaped);
  return [tone === "danger" ? `**${headline}**` : headline, ...details].join(" ") + secrecy;
}

/** Users' text stays text: no markup, link, embed, tag, emoji or new block, and no mention that would ping a server. */
export function escaped(text: string): string {
  return text
    .replace(/\s*[\n\r\u2028\u2029]\s*/g, " ")
    .replace(/[\\`*_[\]<>#|~$&^]|=(?==)|%(?=%)|:(?=\/\/|[\w+-]+:)|^[-+]|(?<=^\d+)[.)]/g, "\\$&")
    .replaceAll("@", "@\u200b");
}
