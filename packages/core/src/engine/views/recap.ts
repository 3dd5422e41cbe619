import { CreatureAdded, CreatureChanged } from "../../tabletop/bestiary/system.ts";
import { EncounterPrepared, PreparationRemoved } from "../../tabletop/encounters/prepared.ts";
import { NoteWritten } from "../../tabletop/notes/system.ts";
import { TableAdded, TableChanged, TableRemoved } from "../../tabletop/tables/events.ts";
import type { StoryLine } from "../../text/display.ts";
import { asSentences } from "../../text/words.ts";
import { GameSessionEnded, GameSessionStarted } from "../game-sessions/system.ts";
import type { Event } from "../log/event.ts";
import { OptionSet } from "../options/system.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { formatDay, formatTimeOfDay } from "../time/game-time.ts";
import type { PartyState, State } from "./state-schema.ts";
import { storyOf } from "./story.ts";

export interface RecapPlan {
  readonly title: string;
  /** Only those that the reader may see. */
  readonly events: readonly Event[];
  /** How things stand at the end, as the reader may see it. */
  readonly state: State;
  readonly withRolls: boolean;
}

/** What a DM does to keep the campaign, which is no part of its story. */
const BOOKKEEPING = new Set(
  [
    GameSessionStarted,
    GameSessionEnded,
    OptionSet,
    TableAdded,
    TableChanged,
    TableRemoved,
    CreatureAdded,
    CreatureChanged,
    EncounterPrepared,
    PreparationRemoved,
  ].map(({ type }) => type),
);

/** A stretch of play as Markdown that both Obsidian and Discord show well: headings, lists and quotes, no tables. */
export function recapOf({ title, events, state, withRolls }: RecapPlan): string {
  const bySeq = new Map(events.map((event) => [event.seq, event]));
  const parts = [`# ${escaped(title)}`];
  let day: string | undefined;
  for (const line of storyOf(events, state.calendar)) {
    const event = bySeq.get(line.seq);
    if (!event || BOOKKEEPING.has(event.type)) continue;
    if (!withRolls && (line.tone === "quiet" || DiceRolled.is(event))) continue;
    const date = formatDay(line.gameTime, state.calendar);
    if (date !== day) parts.push(`\n## ${escaped(date)}\n`);
    day = date;
    parts.push(`- ${formatTimeOfDay(line.gameTime)} ${told(line, event)}`);
    if (withRolls) parts.push(...rollsOf(line, event));
  }
  if (day === undefined) parts.push("\nNothing happened.");
  if (state.parties.length > 0)
    parts.push("\n## Where everyone stands\n", ...state.parties.flatMap((party) => standing(party, state)));
  return `${parts.join("\n")}\n`;
}

function told({ text, tone, hidden }: StoryLine, event: Event): string {
  const secrecy = hidden ? " *(secret)*" : "";
  if (NoteWritten.is(event)) return `*${escaped(event.actor)}:* ${escaped(event.data.text)}${secrecy}`;
  const [headline, ...details] = asSentences(text).split("\n").map(escaped);
  return [tone === "danger" ? `**${headline}**` : headline, ...details].join(" ") + secrecy;
}

function rollsOf({ rolls }: StoryLine, event: Event): string[] {
  return rolls.map(({ about, text }) => `  - ${escaped(DiceRolled.is(event) ? text : `${about}: ${text}`)}`);
}

function standing({ name, plane, date, trip, cord, members }: PartyState, { characters }: State): string[] {
  const where = [plane, date, trip?.description, cord?.description].filter((part) => part !== undefined);
  const lives = characters
    .filter((character) => members.includes(character.name))
    .map(({ name, status, hp, maxHp, conditions }) => {
      const health = status === "alive" && hp !== null ? `${hp} of ${maxHp} hit points` : status;
      return `  - ${escaped(`${name}: ${[health, ...conditions].join(", ")}`)}`;
    });
  return [`- **${escaped(name)}**: ${escaped(where.join("; "))}`, ...lives];
}

/** Users' text stays text: no markup, link, embed, tag or new block, and no mention that would ping a server. */
function escaped(text: string): string {
  return text
    .replace(/\s*[\n\r\u2028\u2029]\s*/g, " ")
    .replace(/[\\`*_[\]<>#|~$&^]|=(?==)|%(?=%)|:(?=\/\/)|^[-+]|(?<=^\d+)[.)]/g, "\\$&")
    .replaceAll("@", "@\u200b");
}
