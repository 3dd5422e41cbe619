import type { FaceSource } from "../../dice/roll.ts";
import { EVENT_TYPES, PURPOSES, typeOf } from "../../planar/systems.ts";
import { EncounterMet } from "../../tabletop/encounters/encounters.ts";
import { refuse } from "../../text/refusal.ts";
import { commandLine } from "../../text/words.ts";
import type { World } from "../../world.ts";
import type { Actor } from "../campaign/roles.ts";
import { readInput } from "../catalogue/entry.ts";
import type { Input } from "../catalogue/form.ts";
import { spellInput } from "../catalogue/spelling.ts";
import { readCommand } from "../catalogue/typed-command.ts";
import { CommandGiven } from "../play/command-given.ts";
import { perform } from "../play/decide.ts";
import { givenDice, throwawayRoller } from "../play/rollers.ts";
import type { Command } from "../rule-system.ts";
import type { Forecast } from "./forecast-schema.ts";
import { Tally } from "./tally.ts";

export interface ForecastPlan {
  readonly world: World;
  /** A command as it would be typed. */
  readonly words: readonly string[];
  /** Real dice that every trial takes as given. */
  readonly dice: readonly string[];
  readonly actor: Actor;
  readonly faces: FaceSource;
}

/** No real command has this id, so nothing that a trial makes can be mistaken for something in the world. */
const TRIAL_COMMAND_ID = 0;

const EXAMPLE = "forecast travel astral Heralds --to Elysium --by astral-spell";

/** Plays one command over and over from one world, through the real rules. The caller decides when to stop. */
export class Forecaster {
  readonly #plan: ForecastPlan;
  readonly #command: Command<World>;
  readonly #input: Input;
  readonly #events = new Tally(EVENT_TYPES.filter((type) => type !== CommandGiven).map(({ type }) => type));
  readonly #outcomes = new Tally();
  readonly #encounters = new Tally();
  readonly #seconds: number[] = [];

  constructor(plan: ForecastPlan) {
    this.#plan = plan;
    const { command, input: given } =
      readCommand(plan.words) ?? refuse(`A forecast needs a command that plays, as in: ${EXAMPLE}`, "usage");
    this.#command = command;
    // Nobody is there to run an encounter, so a trip rolls through.
    const unpaused = "auto" in this.#command.fields ? { ...given, auto: true } : given;
    this.#input = readInput(this.#command, unpaused, plan.world);
  }

  get trials(): number {
    return this.#seconds.length;
  }

  runTrial(): void {
    const { world, dice, actor, faces } = this.#plan;
    const { roller } = givenDice(dice, PURPOSES, throwawayRoller(faces));
    const play = perform(world, this.#command, this.#input, { commandId: TRIAL_COMMAND_ID, actor, roller });
    for (const { fact } of play.facts) {
      this.#events.add(fact.type, this.trials);
      const outcome = typeOf(fact)?.outcome(fact);
      if (outcome !== undefined) this.#outcomes.add(outcome, this.trials);
      if (EncounterMet.is(fact)) this.#encounters.add(fact.data.what, this.trials);
    }
    this.#seconds.push(timeTaken(world, play.world));
  }

  forecast(): Forecast {
    const { trials } = this;
    const sorted = Float64Array.from(this.#seconds).sort();
    const at = (share: number): number => sorted[Math.round(share * (trials - 1))] ?? 0;
    const mean = sorted.reduce((sum, seconds) => sum + seconds, 0) / trials;
    return {
      command: commandLine(spellInput(this.#command, this.#input, this.#plan.world)),
      trials,
      events: this.#events.estimates(trials),
      outcomes: this.#outcomes.estimates(trials),
      encounters: this.#encounters.estimates(trials),
      time: { min: at(0), low: at(0.05), median: at(0.5), high: at(0.95), max: at(1), mean },
    };
  }
}

/** The least that any moving clock moved: a lagging party that only catches up does not count its wait. */
function timeTaken(before: World, after: World): number {
  const moved = Object.entries(before.clocks).flatMap(([party, clock]) => {
    const seconds = (after.clocks[party] ?? clock) - clock;
    return seconds > 0 ? [seconds] : [];
  });
  return moved.length > 0 ? Math.min(...moved) : after.now - before.now;
}
