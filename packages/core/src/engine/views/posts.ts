import { type StoryLine, withMark } from "../../text/display.ts";
import type { Event } from "../log/event.ts";
import type { Telling } from "../log/fact.ts";
import { escaped, inMarkdown } from "./markdown.ts";
import type { Narrator } from "./story.ts";

/** A line of the story, with what a chat channel needs in order to tell it. */
export interface PostedLine {
  readonly event: Event;
  /** When it was, and to whom it happened. */
  readonly heading: string;
  readonly markdown: string;
}

const CONTINUED = "… ";

/** The story of some events for a chat channel: each line with its dice, and no quiet checks. */
export function postedLines(
  narrator: Narrator,
  events: readonly Event[],
  partiesOf: (event: Event) => readonly string[],
): PostedLine[] {
  const bySeq = new Map(events.map((event) => [event.seq, event]));
  return narrator.story(events).flatMap((line) => {
    const event = bySeq.get(line.seq);
    if (!event || line.folded) return [];
    const heading = `**${escaped([line.date, ...partiesOf(event)].join(" · "))}**`;
    return { event, heading, markdown: withDice(line, narrator.telling(event)) };
  });
}

/** Packs Markdown into messages of a length, breaking between lines. A line that is too long by itself is broken between words. */
export function inMessages(markdown: string, mostCharacters: number): string[] {
  const messages: string[] = [];
  // Half of a surrogate pair would have the whole message refused.
  const lines = markdown.replace(/\p{Cs}/gu, "\ufffd").split("\n");
  for (const line of lines.flatMap((each) => piecesOf(each, mostCharacters))) {
    const last = messages.at(-1);
    if (last !== undefined && last.length + 1 + line.length <= mostCharacters)
      messages[messages.length - 1] = `${last}\n${line}`;
    else if (line !== "") messages.push(line);
  }
  return messages.map((message) => message.trimEnd());
}

function withDice(line: StoryLine, telling: Telling | undefined): string {
  const dice = escaped(line.rolls.map(withMark).join("; "));
  const whose = line.rolls.find(({ seq }) => seq === line.seq)?.whose;
  const text = whose && !line.text.includes(whose) ? `${line.text} (${whose})` : line.text;
  return inMarkdown({ ...line, text }, telling) + (dice && ` 🎲 ${dice}`);
}

/** Each piece after the first has a mark before it, so that no user's text comes to start a line, and so a list. */
function piecesOf(line: string, mostCharacters: number): string[] {
  const pieces: string[] = [];
  let rest = line;
  while (rest.length > mostCharacters) {
    const fitting = rest.slice(0, mostCharacters);
    const space = fitting.lastIndexOf(" ");
    // A backslash stays with what it escapes, and the halves of a character together.
    const piece =
      space > mostCharacters / 2
        ? fitting.slice(0, space)
        : (/^(?:\\.|[^\\\p{Cs}])*/su.exec(fitting)?.[0] ?? fitting);
    pieces.push(piece);
    rest = CONTINUED + rest.slice(piece.length).trimStart();
  }
  return [...pieces, rest];
}
