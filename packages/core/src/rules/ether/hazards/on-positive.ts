import { refuse } from "../../../base/refusal.ts";
import type { Play } from "../../../play/play.ts";
import { POSITIVE } from "../../planes/planes.ts";
import { type Character, type Party, partyOf, type RosterWorld } from "../../roster/roster.ts";
import { followLiving } from "../../roster/wounds.ts";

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
