import type { Play } from "../../engine/play/play.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import { followParty, type Party, type RosterWorld } from "./roster.ts";

/** What a party does unless something holds it back. To "cross" is to go bodily to another place at a step. */
export type Action = "go-about" | "set-out" | "split" | "cross" | "be-met" | "open-pack";

/** Something that keeps a party from some actions while it lasts, as a trip does. */
export interface Restraint {
  readonly bars: readonly Action[];
  holds(world: RosterWorld, party: Party): boolean;
  /** Refuses a party that it holds, and says what to do about it. */
  refuse(world: RosterWorld, party: Party): void;
}

export const RESTRAINTS: Hook<Restraint> = defineHook();

export function isFreeTo(world: RosterWorld, party: Party, action: Action): boolean {
  return restraintOn(world, party, action) === undefined;
}

export function refuseUnlessFreeTo(world: RosterWorld, party: Party, action: Action): void {
  restraintOn(world, party, action)?.refuse(world, party);
}

/** Finds a party that is free to go about where it is, and tells what follows on its clock. */
export function followFreeParty(play: Play<RosterWorld>, id: string): Party {
  const party = followParty(play, id);
  refuseUnlessFreeTo(play.world, party, "go-about");
  return party;
}

function restraintOn(world: RosterWorld, party: Party, action: Action): Restraint | undefined {
  return RESTRAINTS.in(world).find(({ bars, holds }) => bars.includes(action) && holds(world, party));
}
