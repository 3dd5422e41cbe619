import { type FaceSource, rollDice } from "../../dice/roll.ts";
import type { Call } from "../play/rollers.ts";

/** A roll that a trial made. */
export interface Turn extends Pick<Call, "dice" | "gist"> {
  readonly total: number;
}

type Learned = number | boolean;

type Onward<End> = { readonly end: End } | Fork<End>;

interface Fork<End> extends Pick<Call, "dice" | "gist"> {
  readonly ways: Map<Learned, Onward<End>>;
}

const MOST_STEPS = 50_000;

/**
 * The ways that trials have gone. What the rules do depends only on what they learn from their dice, so a trial whose
 * dice tell them the same as an earlier one's ends as that one did. Most trips meet nothing, and so go one of a few ways.
 */
export class Paths<End> {
  /** The way to the first roll, which nothing is learned before. */
  readonly #start = new Map<Learned, Onward<End>>();
  #steps = 0;

  /** Where these faces lead, or undefined if they leave the known paths. */
  follow(faces: FaceSource): End | undefined {
    let here = this.#start.get(true);
    while (here && "ways" in here) here = here.ways.get(learnedFrom(here, rollDice(here.dice, faces).total));
    return here?.end;
  }

  /** Takes the known paths one step further along a trial's, so that they grow only where trials often go. */
  extend(turns: readonly Turn[], end: End): void {
    if (this.#steps === MOST_STEPS) return;
    this.#steps += 1;
    let ways = this.#start;
    let learned: Learned = true;
    for (const { dice, gist, total } of turns) {
      const fork = ways.get(learned);
      if (!fork || !("ways" in fork)) return void ways.set(learned, { dice, gist, ways: new Map() });
      [ways, learned] = [fork.ways, learnedFrom(fork, total)];
    }
    ways.set(learned, { end });
  }
}

function learnedFrom({ gist }: Pick<Call, "gist">, total: number): Learned {
  return gist ? gist(total) : total;
}
