import type { Actor } from "../campaign/roles.ts";
import type { Fact, FactType } from "../log/fact.ts";
import type { World } from "../world/world.ts";
import type { RollRequest } from "./rolls.ts";

/** All that a rule may do. `W` is the part of the world that the rule knows about. To stop, it calls `refuse`. */
export interface Play<W = World> {
  /** The world as it stands, with every event emitted so far applied. */
  readonly world: W;
  readonly actor: Actor;
  /** The game time at which the next event happens. */
  readonly time: number;
  /** The ids of the parties that the command is about if it names none. */
  readonly ownParties: readonly string[];
  /** Tells what follows on a party's own clock, in place of the campaign's now. */
  follow(party: string): void;
  /** Tells what follows on a past date. No clock moves. */
  backdate(time: number): void;
  /** An id that is unique across timelines, and the same when the command is retold. */
  newId(kind: string): string;
  /** Rolls, logs the roll and returns its total. */
  roll(request: RollRequest): number;
  /** Logs a fact, applies it to the world, and lets the rule systems react. */
  emit(fact: Fact): void;
  /** Puts work off to the end of the step in hand. A command is a step, and so is each thing that falls due. */
  defer(work: () => void): void;
  /**
   * Runs some rules, and then what they have put off. If something that falls due meanwhile makes `isOver` true,
   * they go no further and the answer is undefined.
   */
  step<T>(work: () => T, isOver?: () => boolean): T | undefined;
  /**
   * Brings parties' clocks up to a time, playing whatever falls due on the way, unless that interrupts it.
   * The players see only where it ends, or not even that: a stop along the way would date a secret.
   */
  passTime(
    parties: readonly string[],
    until: number,
    isInterrupted?: () => boolean,
    end?: { readonly hidden: boolean },
  ): void;
}

export interface Due<W> {
  readonly at: number;
  /** The party whose clock it waits on. Without one, it waits on the campaign's now. */
  readonly party: string | undefined;
  /** Must emit something that takes it off the list. */
  readonly happen: (play: Play<W>) => void;
}

/** An answer to one type of fact, as soon as it is emitted or implied. It may refuse the whole command. */
export interface Reactor<W> {
  readonly type: string;
  readonly react: (play: Play<W>, fact: Fact) => void;
}

export function upon<W, Data>(event: FactType<Data>, react: (play: Play<W>, data: Data) => void): Reactor<W> {
  return { type: event.type, react: (play, fact) => (event.is(fact) ? react(play, fact.data) : undefined) };
}
