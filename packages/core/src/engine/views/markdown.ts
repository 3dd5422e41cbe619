import type { StoryLine } from "../../text/display.ts";
import { asSentences } from "../../text/words.ts";
import type { Telling } from "../log/fact.ts";

/** A line of the story on one line of Markdown. */
export function inMarkdown({ text, tone, hidden, actor }: StoryLine, telling: Telling | undefined): string {
  const { quote, advice = [] } = telling ?? {};
  const secrecy = hidden ? " *(secret)*" : "";
  if (quote !== undefined) return `*${escaped(actor)}:* ${escaped(quote)}${secrecy}`;
  const story = advice.reduce((rest, line) => rest.replace(`\n${line}`, ""), text);
  const [headline, ...details] = asSentences(story).split("\n").map(escaped);
  return [tone === "danger" ? `**${headline}**` : headline, ...details].join(" ") + secrecy;
}

/** Users' text stays text: no markup, link, embed, tag, emoji or new block, and no mention that would ping a server. */
export function escaped(text: string): string {
  return text
    .replace(/\s*[\n\r\u2028\u2029]\s*/g, " ")
    .replace(/[\\`*_[\]<>#|~$&^]|=(?==)|%(?=%)|:(?=\/\/|[\w+-]+:)|^[-+]|(?<=^\d+)[.)]/g, "\\$&")
    .replaceAll("@", "@\u200b");
}
