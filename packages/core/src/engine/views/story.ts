import { RollMark, type StoryLine, type StoryRoll } from "../../text/display.ts";
import { counted } from "../../text/words.ts";
import { Corrections } from "../audit/corrections.ts";
import type { Engine } from "../engine.ts";
import type { Draft } from "../log/event.ts";
import type { Fact, Telling, TellingContext } from "../log/fact.ts";
import { CommandGiven } from "../play/command-given.ts";
import type { OnProgress } from "../play/command-run.ts";
import { DiceRolled, describeRoll, type Roll } from "../play/dice-rolled.ts";
import type { Calendar } from "../time/calendar.ts";
import { formatDate } from "../time/game-time.ts";
import { patched } from "../world/lists.ts";
import type { Rules } from "../world/rules.ts";

/** A draft that is told in a report has no ref or position yet. */
export type Told = Draft & { readonly seq: number; readonly ref?: string; readonly position?: number };
type ToldRoll = Told & Fact<Roll>;

/** Tells events in words, by one engine's rules and one calendar. */
export class Narrator implements TellingContext {
  readonly calendar: Calendar;
  readonly rules: Rules;
  readonly #engine: Engine;
  readonly #corrections: Corrections;

  /** Without `corrections`, real dice that were corrected and have since been carried are told only as real. */
  constructor(engine: Engine, calendar: Calendar, corrections = new Corrections([])) {
    this.#corrections = corrections;
    this.#engine = engine;
    this.rules = engine.rules;
    this.calendar = calendar;
  }

  /** Tells events as a DM would. Rolls stand beside the outcome that follows them, and quiet checks are folded. */
  story(events: readonly Told[], progress?: OnProgress): StoryLine[] {
    const lines: StoryLine[] = [];
    let quiet: ToldRoll[] = [];
    let rolls: ToldRoll[] = [];
    let command: number | undefined;
    let firstOfCommand = 0;

    const foldQuiet = (): void => {
      const [first, last] = [quiet[0], quiet.at(-1)];
      if (first && last) {
        const told = this.#line(last, { text: counted(quiet.length, "quiet check"), tone: "quiet" }, []);
        lines.push(patched(told, { folded: { firstSeq: first.seq, marks: this.#marksAmong(quiet) } }));
      }
      quiet = [];
    };
    const tellRollsAlone = (): void => {
      for (const roll of rolls) lines.push(this.#line(roll, { text: rollAlone(roll.data) }, [roll]));
      rolls = [];
    };

    for (const [index, event] of events.entries()) {
      progress?.(index, events.length);
      // What a roll led to may be left out, as for a player, and then a later day's outcome is not its own.
      if (event.seq - 1 !== events[index - 1]?.seq && event.gameTime !== rolls.at(-1)?.gameTime)
        tellRollsAlone();
      if (event.command !== command) {
        foldQuiet();
        tellRollsAlone();
        command = event.command;
        firstOfCommand = lines.length;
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
        const before = telling.aside && rolls.length === 0 && lines.length > firstOfCommand && lines.pop();
        lines.push(
          before
            ? { ...before, text: `${before.text} (${telling.aside})` }
            : this.#line(event, telling, rolls),
        );
        rolls = [];
      }
    }
    foldQuiet();
    tellRollsAlone();
    return lines;
  }

  /** One event on a line of its own, with nothing folded or passed over. */
  line(event: Told): StoryLine {
    if (DiceRolled.is(event)) return this.#line(event, { text: rollAlone(event.data) }, [event]);
    if (CommandGiven.is(event))
      return this.#line(event, { text: `${event.actor}: ${event.data.said}`, tone: "quiet" }, []);
    return this.#line(event, this.telling(event) ?? { text: inWords(event.type), tone: "quiet" }, []);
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

  #line(event: Told, { text, tone = "plain", next }: Telling, rolls: readonly ToldRoll[]): StoryLine {
    const { seq, ref = "", gameTime, actor, hidden } = event;
    return {
      seq,
      ref,
      gameTime,
      date: formatDate(gameTime, this.calendar),
      actor,
      text,
      tone,
      hidden,
      rolls: rolls.map((roll) => this.#roll(roll)),
      ...(next && { next }),
    };
  }

  #roll(roll: ToldRoll): StoryRoll {
    const { seq, ref = "", hidden, data } = roll;
    const [whose, mark] = [(data.character ?? data.party)?.name, this.#markOf(roll)];
    return {
      seq,
      ref,
      purpose: data.purpose,
      about: aboutRoll(data),
      text: describeRoll(data),
      hidden,
      ...(whose && { whose }),
      ...(mark && { mark }),
    };
  }

  #marksAmong(rolls: readonly ToldRoll[]): { mark: RollMark; count: number }[] {
    const marks = rolls.flatMap((roll) => this.#markOf(roll) ?? []);
    return RollMark.literals
      .map((mark) => ({ mark, count: marks.filter((each) => each === mark).length }))
      .filter(({ count }) => count > 0);
  }

  #markOf(roll: ToldRoll): RollMark | undefined {
    return this.#corrections.markOf({ position: 0, ...roll });
  }
}

export function aboutRoll({ about, row }: Roll): string {
  return row ? `${about}: ${row.text}` : about;
}

/** A recap leaves the dice out, so a chance that was missed has to say so in words. */
function rollAlone(roll: Roll): string {
  const isMissed = roll.target?.needs === "at-most" && !roll.target.met;
  return `${aboutRoll(roll)}${isMissed ? ": missed" : ""}`;
}

/** "TimePassed" reads as "Time passed". */
function inWords(type: string): string {
  return type.replace(/(?<=.)[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
