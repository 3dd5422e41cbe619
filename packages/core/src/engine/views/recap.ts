import type { StoryLine } from "../../text/display.ts";
import type { Engine } from "../engine.ts";
import type { Event } from "../log/event.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import type { Calendar } from "../time/calendar.ts";
import { formatDay, formatTimeOfDay } from "../time/game-time.ts";
import { defineHook, type Hook } from "../world/rules.ts";
import { escaped, inMarkdown } from "./markdown.ts";
import { Narrator } from "./story.ts";
import type { Outline } from "./view.ts";

/** Whether an event matters at the table and not afterwards, so that a recap has it only with the rolls. */
export const ROUTINE: Hook<(event: Event) => boolean> = defineHook();

export interface RecapPlan {
  readonly title: string;
  /** Only those that the reader may see. */
  readonly events: readonly Event[];
  /** How things stand at the end, as the reader may see it. */
  readonly outlines: readonly Outline[];
  readonly calendar: Calendar;
  readonly withRolls: boolean;
}

/** A stretch of play as Markdown that both Obsidian and Discord show well: headings, lists and quotes, no tables. */
export function recapOf(engine: Engine, { title, events, outlines, calendar, withRolls }: RecapPlan): string {
  const narrator = new Narrator(engine, calendar);
  const bySeq = new Map(events.map((event) => [event.seq, event]));
  const parts = [`# ${escaped(title)}`];
  let day: string | undefined;
  // Parties have dates of their own, and a note can be dated in the past.
  for (const line of narrator.story(events).sort((one, other) => one.gameTime - other.gameTime)) {
    const event = bySeq.get(line.seq);
    if (!event || engine.typeOf(event)?.upkeep) continue;
    if (
      !withRolls &&
      (line.tone === "quiet" ||
        ROUTINE.in(engine).some((isRoutine) => isRoutine(event)) ||
        DiceRolled.is(event))
    )
      continue;
    const date = formatDay(line.gameTime, calendar);
    if (date !== day) parts.push(`\n## ${escaped(date)}\n`);
    day = date;
    parts.push(`- ${formatTimeOfDay(line.gameTime)} ${inMarkdown(line, narrator.telling(event))}`);
    if (withRolls) parts.push(...rollsOf(line, event));
  }
  if (day === undefined) parts.push("\nNothing happened.");
  if (outlines.length > 0) parts.push("\n## Where everyone stands\n", ...outlines.flatMap(listed));
  return `${parts.join("\n")}\n`;
}

function rollsOf({ rolls }: StoryLine, event: Event): string[] {
  return rolls.map(({ about, text }) => `  - ${escaped(DiceRolled.is(event) ? text : `${about}: ${text}`)}`);
}

function listed({ name, text, details }: Outline): string[] {
  return [`- **${escaped(name)}**: ${escaped(text)}`, ...details.map((detail) => `  - ${escaped(detail)}`)];
}
