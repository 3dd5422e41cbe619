import type { Rolled } from "../../dice/evaluate.ts";
import type { Refusal } from "../../text/refusal.ts";
import type { RollEvent } from "../audit/causes.ts";
import type { Input } from "../catalogue/form.ts";
import type { Draft } from "../log/event.ts";
import type { Order } from "../play/decide.ts";
import type { Call } from "../play/rollers.ts";
import type { World } from "../world/world.ts";
import type { Recorded } from "./recorded.ts";

/** What is different this time. With nothing in it, a retelling gives the same world. */
export interface Change {
  /** The ids of commands to leave out. */
  readonly without?: ReadonlySet<number>;
  /** The ids of commands whose events are applied as they stand, and not decided again. */
  readonly asPlayed?: ReadonlySet<number>;
  readonly amended?: { readonly command: number; readonly input: Input; readonly dice: readonly string[] };
  /** Other faces for one roll. */
  readonly replaced?: { readonly address: string; readonly rolled: Rolled };
  /** Faces that the DM gives are then a supposition, and not a correction. */
  readonly isWhatIf?: boolean;
  /** A command to play before all the others. */
  readonly inserted?: Pick<Order, "name" | "input" | "actor">;
  readonly merged?: Weave;
}

/** Another history's play, woven into the commands. */
export interface Weave {
  /** All that is to be played, in order: the commands themselves, and those that come in. */
  readonly sequence: readonly Recorded[];
  /** By id: the new input of each command that the other side corrected. */
  readonly inputs: ReadonlyMap<number, Input>;
  /** The rolls of both sides. Of two with one address and the same dice, the later has its way. */
  readonly rolls: readonly RollEvent[];
  /** The other side's commands, whose lines keep their refs. */
  readonly theirs: readonly Recorded[];
}

export interface PlayedAgain {
  /** Its new events, after those of anything paused that had to be taken on first. */
  readonly drafts: readonly Draft[];
  /** The rolls that it called for and that had no original, even if it was then refused. */
  readonly freshRolls: readonly Call[];
}

/** What became of one recorded command. */
export interface Retold extends PlayedAgain {
  readonly recorded: Recorded;
  /** Why it no longer applies, if it does not. */
  readonly refusal?: Refusal;
}

export interface Retelling {
  readonly world: World;
  readonly inserted?: PlayedAgain;
  readonly retold: readonly Retold[];
  readonly unusedDice: readonly string[];
}

/** All of a retelling's new events, in order. */
export function draftsOf({ inserted, retold }: Retelling): Draft[] {
  return [...(inserted ? [inserted] : []), ...retold].flatMap(({ drafts }) => drafts);
}
