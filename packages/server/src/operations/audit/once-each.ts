import { firstThrowOf, type RollEvent } from "@silvercord/core/engine";
import type { RollVisitor } from "../../log/roll-index.ts";

/** Is given rolls newest first, and passes each on once: the copy on the reader's timeline, or else the original. */
export class OnceEach {
  readonly #isPreferred: (roll: RollEvent) => boolean;
  readonly #pass: RollVisitor;
  /** By where their faces first stood. The value is a copy that waits to see whether a better one comes. */
  readonly #met = new Map<number, RollEvent | undefined>();
  #isStopped = false;

  constructor(isPreferred: (roll: RollEvent) => boolean, pass: RollVisitor) {
    this.#isPreferred = isPreferred;
    this.#pass = pass;
  }

  visit(roll: RollEvent): "stop" | undefined {
    const [first, isCopy] = [firstThrowOf(roll), roll.data.source === "carried"];
    const wasPassed = this.#met.has(first) && !this.#met.get(first);
    if (!isCopy) this.#met.delete(first);
    else if (!wasPassed)
      this.#met.set(first, this.#isPreferred(roll) ? undefined : (this.#met.get(first) ?? roll));
    if (wasPassed || (isCopy && !this.#isPreferred(roll))) return undefined;
    this.#isStopped = this.#pass(roll) === "stop";
    return this.#isStopped ? "stop" : undefined;
  }

  /** The reader may not see an original, or the filters may let only its copy through. */
  finish(): void {
    for (const copy of this.#met.values())
      if (copy && !this.#isStopped) this.#isStopped = this.#pass(copy) === "stop";
  }
}
