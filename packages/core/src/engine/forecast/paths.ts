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

/** A longer path is seldom taken twice. */
const MOST_TURNS = 16;
const MOST_PATHS = 5000;

/**
 * The ways that trials have gone. What the rules do depends only on what they learn from their dice, so a trial whose
 * dice tell them the same as an earlier one's ends as that one did. Most trips meet nothing, and so go one of a few ways.
 */
export class Paths<End> {
  /** The way to the first roll, which nothing is learned before. */
  readonly #start = new Map<Learned, Onward<End>>();
  #count = 0;

  /** Where these faces lead, or undefined if they leave the known paths. */
  follow(faces: FaceSource): End | undefined {
    let here = this.#start.get(true);
    while (here && "ways" in here) here = here.ways.get(learnedFrom(here, rollDice(here.dice, faces).total));
    return here?.end;
  }

  add(turns: readonly Turn[], end: End): void {
    if (turns.length > MOST_TURNS || this.#count === MOST_PATHS) return;
    this.#count += 1;
    let ways = this.#start;
    let learned: Learned = true;
    for (const { dice, gist, total } of turns) {
      const known = ways.get(learned);
      const fork: Fork<End> = known && "ways" in known ? known : { dice, gist, ways: new Map() };
      ways.set(learned, fork);
      [ways, learned] = [fork.ways, learnedFrom(fork, total)];
    }
    ways.set(learned, { end });
  }
}

function learnedFrom({ gist }: Pick<Call, "gist">, total: number): Learned {
  return gist ? gist(total) : total;
}
