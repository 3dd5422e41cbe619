import type { RollMark } from "../../text/display.ts";
import type { Provenance } from "../api/reads.ts";
import type { Event } from "../log/event.ts";
import { firstThrowOf } from "../log/refs.ts";
import { describeRoll, firstSourceOf, type Roll, type Throw } from "../play/dice-rolled.ts";
import { extended } from "../world/lists.ts";
import type { RollEvent } from "./causes.ts";

/** One roll that a DM has given other faces, and the roll that this replaced. */
export interface Correction {
  readonly roll: RollEvent;
  readonly replaced: RollEvent;
}

type Thrown = Parameters<typeof firstThrowOf>[0];

/** What is known of rolls from the corrections that were made in a campaign. */
export class Corrections {
  readonly #replacedBy = new Map<number, RollEvent>();
  readonly #superseded = new Set<number>();

  constructor(corrections: readonly Correction[]) {
    for (const { roll, replaced } of corrections) {
      this.#replacedBy.set(roll.position, replaced);
      this.#superseded.add(firstThrowOf(replaced));
    }
  }

  /** Where its faces first came from. Format 1 called every correction physical, so that goes by what was replaced. */
  sourceOf(roll: Thrown): Throw["source"] {
    const replaced = this.#replacedBy.get(firstThrowOf(roll));
    if (!replaced) return firstSourceOf(roll.data);
    return this.sourceOf(replaced) === "physical" ? "physical" : "corrected";
  }

  /** Undefined for the engine's own faces. */
  markOf(roll: Thrown): RollMark | undefined {
    const { source, original } = roll.data;
    if (firstSourceOf(roll.data) === "what-if") return "what if";
    const first = this.sourceOf(roll);
    if (first === "corrected") return first;
    if (first !== "physical") return roll.data.merged && "merged";
    // Until it is carried, a roll says by itself that it replaces another.
    const isCorrected =
      source === "carried" ? this.#replacedBy.has(firstThrowOf(roll)) : original !== undefined;
    return isCorrected ? "real dice, corrected" : "real dice";
  }

  /** A roll as the audit gives it. `sees` keeps a reader from learning what a hidden one showed before. */
  audited(roll: RollEvent, sees: (event: Event) => boolean): Roll & Provenance & { readonly shown: string } {
    const replaced = this.#replacedBy.get(firstThrowOf(roll));
    return extended(roll.data, {
      source: this.sourceOf(roll),
      shown: describeRoll(roll.data),
      carried: roll.data.source === "carried",
      correctedFrom: replaced ? (sees(replaced) ? String(replaced.data.total) : "another total") : null,
      superseded: this.#superseded.has(firstThrowOf(roll)),
    });
  }

  /** Whether real dice or this engine showed its faces. A mistyped roll says nothing of them, and nor does a copy's engine. */
  wasThrown(roll: RollEvent): boolean {
    const source = this.sourceOf(roll);
    return (
      (source === "engine" && !roll.data.merged) ||
      (source === "physical" && !this.#superseded.has(firstThrowOf(roll)))
    );
  }
}
