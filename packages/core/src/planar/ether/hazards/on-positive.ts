import type { Play } from "../../../engine/play/play.ts";
import {
  type Character,
  isAliveOn,
  type Party,
  partyOf,
  type RosterWorld,
} from "../../../tabletop/roster/roster.ts";
import { followLiving } from "../../../tabletop/roster/wounds.ts";
import { refuse } from "../../../text/refusal.ts";
import { POSITIVE } from "../../foundation/planes/planes.ts";

/** `what` begins the refusal: "Eddies form". */
export function followOnPositive(
  play: Play<RosterWorld>,
  id: string,
  what: string,
): { character: Character; party: Party } {
  const character = followLiving(play, id);
  const party = partyOf(play.world, id);
  if (party?.plane !== POSITIVE)
    refuse(`${what} only on the Positive Material, and ${character.name} is not there.`);
  return { character, party };
}

export function isOnPositive(world: RosterWorld, id: string): boolean {
  return isAliveOn(world, id, POSITIVE);
}
