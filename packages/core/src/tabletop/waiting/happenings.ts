import type { Play } from "../../engine/play/play.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { Party, RosterWorld } from "../roster/roster.ts";

/** A moment at which something in the world begins or ends. */
export interface Happening {
  readonly at: number;
  readonly plane: string;
  readonly text: string;
  /** No event marks the moment when it comes. */
  readonly unannounced?: boolean;
}

/** Part of a wait, up to the next happening. */
export interface Stretch<W> {
  /** The world as the whole wait began. */
  readonly before: W;
  readonly from: number;
  readonly reached: number;
  /** Undefined when it is the campaign that waits. */
  readonly party: Party | undefined;
}

/** What a rule system has going on while time passes. */
export interface Happenings {
  /** One of them, as the help for `--stop` names it. */
  readonly called?: string;
  after?(world: RosterWorld, time: number): readonly Happening[];
  /** Whether any midnight may bring one that is not known yet. */
  areCheckedDaily?(world: RosterWorld): boolean;
  /** Whether one that could not be foreseen has come between two worlds. */
  hasStruck?(before: RosterWorld, after: RosterWorld): boolean;
  beforeWaiting?(play: Play<RosterWorld>, party: Party): void;
  afterStretch?(play: Play<RosterWorld>, stretch: Stretch<RosterWorld>): void;
}

export const HAPPENINGS: Hook<Happenings> = defineHook();
