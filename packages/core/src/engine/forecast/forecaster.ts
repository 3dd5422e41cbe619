import { fastFaces } from "../../dice/fast-faces.ts";
import type { FaceSource } from "../../dice/roll.ts";
import { refuse } from "../../text/refusal.ts";
import { commandLine } from "../../text/words.ts";
import type { Actor } from "../campaign/roles.ts";
import type { Command } from "../catalogue/commands.ts";
import { readInput } from "../catalogue/entry.ts";
import type { Input } from "../catalogue/form.ts";
import { spellInput } from "../catalogue/spelling.ts";
import { readCommand } from "../catalogue/typed-command.ts";
import type { Engine } from "../engine.ts";
import { CommandGiven } from "../play/command-given.ts";
import type { CommandRun, OnProgress } from "../play/command-run.ts";
import { perform } from "../play/decide.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { givenDice, type Roller, throwawayRoller } from "../play/rollers.ts";
import type { World } from "../world/world.ts";
import type { Forecast } from "./forecast-schema.ts";
import { Paths, type Turn } from "./paths.ts";
import { type Counts, Tally } from "./tally.ts";

export interface ForecastPlan {
  readonly engine: Engine;
  readonly world: World;
  /** A command as it would be typed. */
  readonly words: readonly string[];
  /** Real dice that every trial takes as given. */
  readonly dice: readonly string[];
  readonly actor: Actor;
  readonly trials: number;
  /** With its number, this settles a trial's dice, so trials can be played in any order, and anywhere. */
  readonly seed: number;
}

/** What some of a forecast's trials came to, as plain data. */
export interface PlayedTrials {
  readonly events: Counts;
  readonly outcomes: Counts;
  readonly encounters: Counts;
  /** By trial. It is NaN for one that was not played. */
  readonly seconds: Float64Array;
}

/** All that is counted of one trial. */
interface Ending {
  readonly types: string[];
  readonly outcomes: string[];
  readonly met: string[];
  readonly seconds: number;
}

/** No real command has this id, so nothing that a trial makes can be mistaken for something in the world. */
const TRIAL_COMMAND_ID = 0;

/** Plays one command over and over from one world, through the real rules, but for the trials that go a known way. */
export class Forecaster {
  readonly #plan: ForecastPlan;
  readonly #command: Command<World>;
  readonly #input: Input;
  readonly #events: Tally;
  readonly #outcomes = new Tally();
  readonly #encounters = new Tally();
  readonly #seconds: Float64Array;
  readonly #paths = new Paths<Ending>();
  /** A rule system that answers rolls as events learns all of each, down to its faces. */
  readonly #areRollsRead: boolean;

  constructor(plan: ForecastPlan) {
    this.#plan = plan;
    this.#seconds = new Float64Array(plan.trials).fill(Number.NaN);
    this.#areRollsRead =
      plan.engine.reactors.has(DiceRolled.type) || !plan.engine.inertTypes.includes(DiceRolled.type);
    const types = plan.engine.eventTypes.filter((type) => type !== CommandGiven);
    this.#events = new Tally(types.map(({ type }) => type));
    const { command, input: given } =
      readCommand(plan.engine, plan.words) ??
      refuse(
        `A forecast needs a command that plays, as you would type it. "silvercord --help" lists the usual ones.`,
        "usage",
      );
    this.#command = command;
    // Nobody is there to play out a pause, so a command that has `--auto` is given it.
    const unpaused = "auto" in this.#command.fields ? { ...given, auto: true } : given;
    this.#input = readInput(this.#command, unpaused, plan.world);
  }

  get played(): PlayedTrials {
    const [events, outcomes, encounters] = [
      this.#events.counts,
      this.#outcomes.counts,
      this.#encounters.counts,
    ];
    return { events, outcomes, encounters, seconds: this.#seconds };
  }

  /** Takes in other trials of the same plan. */
  include({ events, outcomes, encounters, seconds }: PlayedTrials): void {
    this.#events.include(events);
    this.#outcomes.include(outcomes);
    this.#encounters.include(encounters);
    seconds.forEach((taken, trial) => {
      if (!Number.isNaN(taken)) this.#seconds[trial] = taken;
    });
  }

  /** Does nothing if that trial has been played, or there is none such. */
  runTrial(trial: number, progress?: OnProgress): void {
    if (!Number.isNaN(this.#seconds[trial])) return;
    const seed = this.#plan.seed + trial * 2 ** 32;
    const { types, outcomes, met, seconds } =
      this.#paths.follow(fastFaces(seed)) ?? this.#play(fastFaces(seed), progress);
    for (const type of types) this.#events.add(type, trial);
    for (const outcome of outcomes) this.#outcomes.add(outcome, trial);
    for (const name of met) this.#encounters.add(name, trial);
    this.#seconds[trial] = seconds;
  }

  /** First plays every trial that is left. */
  forecast(progress?: OnProgress): Forecast {
    const { trials } = this.#plan;
    for (let trial = 0; trial < trials; trial += 1) this.runTrial(trial, progress);
    const sorted = this.#seconds.slice().sort();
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

  #play(faces: FaceSource, progress: OnProgress | undefined): Ending {
    const { engine, world, dice, actor } = this.#plan;
    const [throwaway, turns]: [Roller, Turn[]] = [throwawayRoller(faces), []];
    const { roller } = givenDice(dice, engine.rules.purposes, (call) => {
      const thrown = throwaway(call);
      turns.push({ dice: call.dice, gist: call.gist, total: thrown.total });
      return thrown;
    });
    const play = perform(
      { engine, commandId: TRIAL_COMMAND_ID, actor, roller, progress },
      world,
      this.#command,
      this.#input,
    );
    const ending = endingOf(engine, world, play);
    if (!this.#areRollsRead) this.#paths.extend(turns, ending);
    return ending;
  }
}

function endingOf(engine: Engine, before: World, { facts, world }: CommandRun): Ending {
  const ending: Ending = { types: [], outcomes: [], met: [], seconds: timeTaken(before, world) };
  for (const { fact } of facts) {
    ending.types.push(fact.type);
    const type = engine.typeOf(fact);
    const [outcome, met] = [type?.outcome(fact), type?.met(fact)];
    if (outcome !== undefined) ending.outcomes.push(outcome);
    if (met !== undefined) ending.met.push(met);
  }
  return ending;
}

/** The least that any moving clock moved: a lagging party that only catches up does not count its wait. */
function timeTaken(before: World, after: World): number {
  const moved = Object.entries(before.clocks).flatMap(([party, clock]) => {
    const seconds = (after.clocks[party] ?? clock) - clock;
    return seconds > 0 ? [seconds] : [];
  });
  return moved.length > 0 ? Math.min(...moved) : after.now - before.now;
}
