import { typeOf } from "../../planar/systems.ts";
import type { StoryLine, StoryRoll } from "../../text/display.ts";
import { counted } from "../../text/words.ts";
import { CAMPAIGN_EVENT_TYPES } from "../campaign/evolve.ts";
import type { Draft } from "../log/event.ts";
import type { Fact, Telling } from "../log/fact.ts";
import { CommandGiven } from "../play/command-given.ts";
import { DiceRolled, describeRoll, type Roll } from "../play/dice-rolled.ts";
import type { Calendar } from "../time/calendar.ts";
import { formatDate } from "../time/game-time.ts";

export type Told = Draft & { readonly seq: number };
type ToldRoll = Told & Fact<Roll>;

/** Tells events as a DM would. Rolls stand beside the outcome that follows them, and quiet checks are folded. */
export function storyOf(events: readonly Told[], calendar: Calendar): StoryLine[] {
  const lines: StoryLine[] = [];
  let quiet: ToldRoll[] = [];
  let rolls: ToldRoll[] = [];
  let command: number | undefined;

  const foldQuiet = (): void => {
    const last = quiet.at(-1);
    if (last)
      lines.push(line(calendar, last, { text: counted(quiet.length, "quiet check"), tone: "quiet" }, []));
    quiet = [];
  };
  const tellRollsAlone = (): void => {
    for (const roll of rolls) lines.push(line(calendar, roll, { text: aboutRoll(roll.data) }, [roll]));
    rolls = [];
  };

  for (const event of events) {
    if (event.command !== command) {
      foldQuiet();
      tellRollsAlone();
      command = event.command;
    }
    if (DiceRolled.is(event) && event.data.quiet) {
      tellRollsAlone();
      quiet.push(event);
    } else if (DiceRolled.is(event)) {
      foldQuiet();
      rolls.push(event);
    } else {
      const telling = tellingOf(event, calendar);
      if (!telling) continue;
      foldQuiet();
      lines.push(line(calendar, event, telling, rolls));
      rolls = [];
    }
  }
  foldQuiet();
  tellRollsAlone();
  return lines;
}

/** One event on a line of its own, with nothing folded or passed over. */
export function lineFor(event: Told, calendar: Calendar): StoryLine {
  if (DiceRolled.is(event)) return line(calendar, event, { text: aboutRoll(event.data) }, [event]);
  if (CommandGiven.is(event))
    return line(calendar, event, { text: `${event.actor}: ${event.data.said}`, tone: "quiet" }, []);
  return line(
    calendar,
    event,
    tellingOf(event, calendar) ?? { text: inWords(event.type), tone: "quiet" },
    [],
  );
}

export function aboutRoll({ about, row }: Roll): string {
  return row ? `${about}: ${row.text}` : about;
}

export function tellingOf(fact: Fact, calendar: Calendar): Telling | undefined {
  return (typeOf(fact) ?? CAMPAIGN_EVENT_TYPES.find(({ type }) => type === fact.type))?.tell(fact, calendar);
}

function line(
  calendar: Calendar,
  event: Told,
  { text, tone = "plain", next }: Telling,
  rolls: readonly ToldRoll[],
): StoryLine {
  const { seq, gameTime, actor, hidden } = event;
  return {
    seq,
    gameTime,
    date: formatDate(gameTime, calendar),
    actor,
    text,
    tone,
    hidden,
    rolls: rolls.map(storyRoll),
    ...(next && { next }),
  };
}

function storyRoll({ seq, data }: ToldRoll): StoryRoll {
  return { seq, purpose: data.purpose, about: aboutRoll(data), text: describeRoll(data) };
}

/** "TimePassed" reads as "Time passed". */
function inWords(type: string): string {
  return type.replace(/(?<=.)[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
