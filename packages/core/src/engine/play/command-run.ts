import { parseDice } from "../../dice/notation.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import type { Actor } from "../campaign/roles.ts";
import type { Engine } from "../engine.ts";
import type { Projection } from "../log/evolve.ts";
import type { Fact } from "../log/fact.ts";
import { clockOf, latestClockOf, TimePassed } from "../time/clocks.ts";
import { formatDate } from "../time/game-time.ts";
import type { World } from "../world/world.ts";
import { DiceRolled } from "./dice-rolled.ts";
import type { Due, Play } from "./play.ts";
import type { Call, Roller } from "./rollers.ts";
import { addressOf, type RollRequest } from "./rolls.ts";

export const MAX_EVENTS_IN_COMMAND = 200_000;

/** Hears how far long work has come. It may throw, to cancel the work. */
export type OnProgress = (done: number, total: number) => void;

export interface RunContext {
  readonly engine: Engine;
  readonly roller: Roller;
  readonly actor: Actor;
  readonly commandId: number;
  readonly ownParties?: readonly string[];
  readonly progress?: OnProgress | undefined;
}

export interface TimedFact {
  readonly fact: Fact;
  readonly gameTime: number;
}

/** Part of a command. It is thrown to end that part early. */
interface Step {
  readonly deferred: (() => void)[];
  readonly isOver?: (() => boolean) | undefined;
}

/** One command being played. It gathers facts and the world that they make, and touches nothing outside. */
export class CommandRun implements Play {
  readonly actor: Actor;
  readonly ownParties: readonly string[];
  readonly facts: TimedFact[] = [];
  /** The ids of the parties on whose clocks it was told. */
  readonly followed = new Set<string>();
  /** Whether the rule has set the time or looked at it. If not, it could as well have happened on any date. */
  isDated = false;
  #time: number;
  #step: Step = { deferred: [] };
  readonly #context: RunContext;
  readonly #projection: Projection<World>;
  readonly #idsMade = new Map<string, number>();

  constructor(context: RunContext, world: World) {
    this.#context = context;
    this.#projection = context.engine.project(world);
    this.#time = world.now;
    this.ownParties = context.ownParties ?? [];
    this.actor = context.actor;
  }

  get world(): World {
    return this.#projection.state;
  }

  get time(): number {
    this.isDated = true;
    return this.#time;
  }

  follow(party: string): void {
    this.followed.add(party);
    this.#setTime(clockOf(this.world, party));
  }

  backdate(time: number): void {
    const today = latestClockOf(this.world, this.followed.size > 0 ? [...this.followed] : this.ownParties);
    if (time > today)
      refuse(`That date is still to come: it is ${formatDate(today, this.world.calendar)}.`, "usage");
    this.#setTime(time);
  }

  newId(kind: string): string {
    const count = (this.#idsMade.get(kind) ?? 0) + 1;
    this.#idsMade.set(kind, count);
    return `${kind}:${this.#context.commandId}${count > 1 ? `.${count}` : ""}`;
  }

  roll(request: RollRequest): number {
    const { subject, purpose, about = purpose.about, hidden = !purpose.open } = request;
    const dice = parseDice(request.dice);
    const address = addressOf(request);
    const circumstances: Call["circumstances"] = () => this.#circumstancesOf(request);
    const thrown = this.#context.roller({
      address,
      purpose: purpose.name,
      about,
      dice,
      hidden,
      gist: request.gist,
      circumstances,
    });
    const roll = {
      purpose: purpose.name,
      about,
      address,
      ...(subject.party && { party: refTo(subject.party) }),
      ...(subject.character && { character: refTo(subject.character) }),
      dice: dice.text,
      ...thrown,
      ...request.read?.(thrown.total),
    };
    this.emit(DiceRolled.make(roll, { hidden }));
    return thrown.total;
  }

  emit(fact: Fact): void {
    if (this.facts.length >= MAX_EVENTS_IN_COMMAND) {
      const limit = grouped(MAX_EVENTS_IN_COMMAND);
      refuse(`One command can make at most ${limit} events. Do it in smaller steps.`, "too-large");
    }
    this.facts.push({ fact, gameTime: this.#time });
    const { reactors } = this.#context.engine;
    const heard = [fact];
    this.#projection.apply(fact, (implied) => heard.push(implied));
    for (const each of heard) for (const { react } of reactors.get(each.type) ?? []) react(this, each);
  }

  defer(work: () => void): void {
    this.#step.deferred.push(work);
  }

  step<T>(work: () => T, isOver?: () => boolean): T | undefined {
    const outer = this.#step;
    const step: Step = { deferred: [], isOver };
    let answer: T | undefined;
    this.#step = step;
    try {
      answer = work();
    } catch (thrown) {
      if (thrown !== step) throw thrown;
    } finally {
      this.#step = outer;
    }
    for (const later of step.deferred) this.step(later);
    return answer;
  }

  passTime(
    parties: readonly string[],
    until: number,
    isInterrupted?: () => boolean,
    end = { hidden: false },
  ): void {
    let start: number | undefined;
    for (let due = this.#nextDue(parties, until); due; due = this.#nextDue(parties, until)) {
      start ??= due.at;
      this.#context.progress?.(Math.max(0, due.at - start), until - start);
      this.#moveClocks(parties, due.at, due.at < until ? { hidden: true } : end);
      const [step, { happen }] = [this.#step, due];
      const wasOver = step.isOver?.();
      this.step(() => happen(this));
      if (!wasOver && step.isOver?.()) throw step;
      // Whatever else falls due at the same moment still happens.
      if (isInterrupted?.() && !this.#nextDue(parties, due.at)) return;
    }
    this.#moveClocks(parties, until, end);
  }

  #circumstancesOf({ subject, where }: RollRequest): ReturnType<Call["circumstances"]> {
    const whose = subject.name ?? (subject.character ?? subject.party)?.name;
    return {
      ...(whose && { whose }),
      ...(where && { where }),
      ...(this.isDated && { date: formatDate(this.#time, this.world.calendar) }),
    };
  }

  #setTime(time: number): void {
    this.#time = time;
    this.isDated = true;
  }

  #nextDue(parties: readonly string[], until: number): Due<World> | undefined {
    let next: Due<World> | undefined;
    for (const dueIn of this.#context.engine.due) {
      for (const due of dueIn(this.world)) {
        const isEarliest = next ? due.at < next.at : due.at <= until;
        if (isEarliest && (due.party === undefined || parties.includes(due.party))) next = due;
      }
    }
    return next;
  }

  #moveClocks(parties: readonly string[], to: number, visibility: { readonly hidden: boolean }): void {
    const behind = parties.filter((party) => clockOf(this.world, party) < to);
    if (behind.length === 0 && to <= this.world.now) return;
    this.#setTime(to);
    this.emit(TimePassed.make({ parties: behind, to }, visibility));
  }
}
