import type { Play } from "../../../engine/play/play.ts";
import { defineHook, type Hook } from "../../../engine/world/rules.ts";
import { PartyPlaced } from "../../../tabletop/roster/events.ts";
import { findParty } from "../../../tabletop/roster/roster.ts";
import { split } from "../../../tabletop/roster/splitting.ts";
import { type Ref, refTo } from "../../../text/names.ts";
import { describePlane } from "../trips/arriving.ts";
import type { SitesWorld } from "./sites.ts";

/** What befalls a party that is carried to a plane at a step. */
export const ARRIVALS: Hook<{ arrive(play: Play<SitesWorld>, party: Ref, plane: Ref): void }> = defineHook();

/** Moves some or all of a party to another plane, and returns the party that they are then in. */
export function carryOff(play: Play<SitesWorld>, from: Ref, characters: readonly Ref[], plane: Ref): Ref {
  const isWhole = characters.length === findParty(play.world, from.id).members.length;
  const party = isWhole ? refTo(from) : split(play, from, characters, plane);
  if (isWhole) play.emit(PartyPlaced.make({ party, plane: refTo(plane) }));
  else describePlane(play, party, plane);
  for (const { arrive } of ARRIVALS.in(play.world)) arrive(play, party, plane);
  return party;
}
