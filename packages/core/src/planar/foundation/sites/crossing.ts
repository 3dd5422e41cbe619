import { list, optional } from "../../../engine/catalogue/fields.ts";
import type { Play } from "../../../engine/play/play.ts";
import { PartyPlaced } from "../../../tabletop/roster/events.ts";
import {
  type Character,
  characterField,
  findParty,
  needMember,
  type Party,
} from "../../../tabletop/roster/roster.ts";
import { split } from "../../../tabletop/roster/splitting.ts";
import { wound } from "../../../tabletop/roster/wounds.ts";
import { type Ref, refTo } from "../../../text/names.ts";
import { checkOnArriving } from "../../astral/realm.ts";
import { ASTRAL } from "../planes/planes.ts";
import { describePlane } from "../trips/arriving.ts";
import type { SitesWorld } from "./sites.ts";

export const whoField = optional(list(characterField("Only this member; repeat it for others")));

/** The members whom the DM named, or else all of them. */
export function chosenMembers(world: SitesWorld, party: Party, who = party.members): Character[] {
  return [...new Set(who)].map((id) => needMember(world, party, id));
}

/** Moves some or all of a party to another plane, and returns the party that they are then in. */
export function carryOff(play: Play<SitesWorld>, from: Ref, characters: readonly Ref[], plane: Ref): Ref {
  const isWhole = characters.length === findParty(play.world, from.id).members.length;
  const party = isWhole ? refTo(from) : split(play, from, characters, plane);
  if (isWhole) play.emit(PartyPlaced.make({ party, plane: refTo(plane) }));
  else describePlane(play, party, plane);
  if (plane.id === ASTRAL) checkOnArriving(play, party, play.newId("crossing"));
  return party;
}

/** A hazard is not held up for want of hit points on a sheet: its damage is then the DM's to note. */
export function woundIfCounted(play: Play<SitesWorld>, character: Character, amount: number): void {
  if (character.sheet.hp !== undefined) wound(play, character.id, Math.max(0, amount));
}
