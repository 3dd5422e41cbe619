import type { StoryLine, StoryRoll } from "../../text/display.ts";
import { counted } from "../../text/words.ts";
import type { Engine } from "../engine.ts";
import type { Draft } from "../log/event.ts";
import type { Fact, Telling, TellingContext } from "../log/fact.ts";
import { CommandGiven } from "../play/command-given.ts";
import { DiceRolled, describeRoll, type Roll } from "../play/dice-rolled.ts";
import type { Calendar } from "../time/calendar.ts";
import { formatDate } from "../time/game-time.ts";
import type { Rules } from "../world/rules.ts";

/** A draft that is told in a report has no ref yet. */
export type Told = Draft & { readonly seq: number; readonly ref?: string };
type ToldRoll = Told & Fact<Roll>;

/** Tells events in words, by one engine's rules and one calendar. */
export class Narrator implements TellingContext {
  readonly calendar: Calendar;
  readonly rules: Rules;
  readonly #engine: Engine;

  constructor(engine: Engine, calendar: Calendar) {
    this.#engine = engine;
    this.rules = engine.rules;
    this.calendar = calendar;
  }

  /** Tells events as a DM would. Rolls stand beside the outcome that follows them, and quiet checks are folded. */
  story(events: readonly Told[]): StoryLine[] {
    const lines: StoryLine[] = [];
    let quiet: ToldRoll[] = [];
    let rolls: ToldRoll[] = [];
    let command: number | undefined;

    const foldQuiet = (): void => {
      const last = quiet.at(-1);
      if (last)
        lines.push(
          line(this.calendar, last, { text: counted(quiet.length, "quiet check"), tone: "quiet" }, []),
        );
      quiet = [];
    };
    const tellRollsAlone = (): void => {
      for (const roll of rolls) lines.push(line(this.calendar, roll, { text: aboutRoll(roll.data) }, [roll]));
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
        const telling = this.telling(event);
        if (!telling) continue;
        foldQuiet();
        lines.push(line(this.calendar, event, telling, rolls));
        rolls = [];
      }
    }
    foldQuiet();
    tellRollsAlone();
    return lines;
  }

  /** One event on a line of its own, with nothing folded or passed over. */
  line(event: Told): StoryLine {
    if (DiceRolled.is(event)) return line(this.calendar, event, { text: aboutRoll(event.data) }, [event]);
    if (CommandGiven.is(event))
      return line(this.calendar, event, { text: `${event.actor}: ${event.data.said}`, tone: "quiet" }, []);
    return line(
      this.calendar,
      event,
      this.telling(event) ?? { text: inWords(event.type), tone: "quiet" },
      [],
    );
  }

  /** The same in one piece of text, a roll with its dice. */
  text(event: Told): string {
    const { text, rolls } = this.line(event);
    return [text, ...rolls.map((roll) => roll.text)].join(": ");
  }

  /** Whether it is a line of the story by itself: neither bookkeeping nor a quiet check. */
  isOutcome(fact: Fact): boolean {
    return DiceRolled.is(fact) ? !fact.data.quiet : this.telling(fact) !== undefined;
  }

  /** Undefined for bookkeeping. */
  telling(fact: Fact): Telling | undefined {
    return this.#engine.typeOf(fact)?.tell(fact, this);
  }
}

export function aboutRoll({ about, row }: Roll): string {
  return row ? `${about}: ${row.text}` : about;
}

function line(
  calendar: Calendar,
  event: Told,
  { text, tone = "plain", next }: Telling,
  rolls: readonly ToldRoll[],
): StoryLine {
  const { seq, ref = "", gameTime, actor, hidden } = event;
  return {
    seq,
    ref,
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

function storyRoll({ seq, ref = "", data }: ToldRoll): StoryRoll {
  return { seq, ref, purpose: data.purpose, about: aboutRoll(data), text: describeRoll(data) };
}

/** "TimePassed" reads as "Time passed". */
function inWords(type: string): string {
  return type.replace(/(?<=.)[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
