import type { Actor } from "../campaign/roles.ts";
import type { Fact } from "../log/fact.ts";
import type { BaseWorld } from "../world/world.ts";
import type { RollRequest } from "./rolls.ts";

/** All that a rule may do. `W` is the part of the world that the rule knows about. To stop, it calls `refuse`. */
export interface Play<W = BaseWorld> {
  /** The world as it stands, with every event emitted so far applied. */
  readonly world: W;
  readonly actor: Actor;
  /** The game time at which the next event happens. */
  readonly time: number;
  /** Tells what follows on a party's own clock, in place of the campaign's now. */
  follow(party: string): void;
  /** An id that is unique across timelines, and the same when the command is retold. */
  newId(kind: string): string;
  /** Rolls, logs the roll and returns its total. */
  roll(request: RollRequest): number;
  /** Logs a fact, applies it to the world, and lets the rule systems react. */
  emit(fact: Fact): void;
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
