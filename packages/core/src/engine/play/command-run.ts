import { parseDice } from "../../dice/notation.ts";
import { refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import type { Actor } from "../campaign/roles.ts";
import type { Fact } from "../log/fact.ts";
import type { Due, Hooks } from "../rule-system.ts";
import { type BaseWorld, clockOf, TimePassed } from "../world/world.ts";
import { DiceRolled } from "./dice-rolled.ts";
import type { Play } from "./play.ts";
import type { Roller } from "./rollers.ts";
import { addressOf, type RollRequest } from "./rolls.ts";

export const MAX_EVENTS_IN_COMMAND = 200_000;

export interface RunContext<W> {
  readonly hooks: Hooks<W>;
  readonly evolve: (world: W, fact: Fact) => W;
  readonly roller: Roller;
  readonly actor: Actor;
  readonly commandId: number;
}

export interface TimedFact {
  readonly fact: Fact;
  readonly gameTime: number;
}

/** One command being played. It gathers facts and the world that they make, and touches nothing outside. */
export class CommandRun<W extends BaseWorld> implements Play<W> {
  world: W;
  time: number;
  readonly actor: Actor;
  readonly facts: TimedFact[] = [];
  readonly #context: RunContext<W>;
  readonly #idsMade = new Map<string, number>();

  constructor(context: RunContext<W>, world: W) {
    this.#context = context;
    this.world = world;
    this.time = world.now;
    this.actor = context.actor;
  }

  follow(party: string): void {
    this.time = clockOf(this.world, party);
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
    const thrown = this.#context.roller({ address, purpose: purpose.name, about, dice, hidden });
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
    this.facts.push({ fact, gameTime: this.time });
    this.world = this.#context.evolve(this.world, fact);
    for (const react of this.#context.hooks.react) react(this, fact);
  }

  passTime(
    parties: readonly string[],
    until: number,
    isInterrupted?: () => boolean,
    end = { hidden: false },
  ): void {
    for (let due = this.#nextDue(parties, until); due; due = this.#nextDue(parties, until)) {
      this.#moveClocks(parties, due.at, due.at < until ? { hidden: true } : end);
      due.happen(this);
      // Whatever else falls due at the same moment still happens.
      if (isInterrupted?.() && !this.#nextDue(parties, due.at)) return;
    }
    this.#moveClocks(parties, until, end);
  }

  #nextDue(parties: readonly string[], until: number): Due<W> | undefined {
    let next: Due<W> | undefined;
    for (const dueIn of this.#context.hooks.due) {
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
    this.time = to;
    this.emit(TimePassed.make({ parties: behind, to }, visibility));
  }
}
