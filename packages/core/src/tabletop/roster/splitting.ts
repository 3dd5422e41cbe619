import type { Play } from "../../engine/play/play.ts";
import { freeName, type Ref, refTo } from "../../text/names.ts";
import { PartyPlaced, PartySplit } from "./events.ts";
import { findParty, type RosterWorld } from "./roster.ts";

/** Makes some of a party's members a party of their own, by default named for the first of them. */
export function split(
  play: Play<RosterWorld>,
  from: Ref,
  characters: readonly Ref[],
  plane: Ref,
  name = freeName(play.world.parties, `${characters[0]?.name}'s party`),
): Ref {
  const party = { id: play.newId("party"), name };
  play.emit(
    PartySplit.make({ characters: characters.map(refTo), from: refTo(from), party, plane: refTo(plane) }),
  );
  return party;
}

/** Puts one character on a plane without their companions, and returns the party that they are then in. */
export function sendAlone(play: Play<RosterWorld>, from: Ref, character: Ref, plane: Ref): Ref {
  if (findParty(play.world, from.id).members.length > 1) return split(play, from, [character], plane);
  play.emit(PartyPlaced.make({ party: refTo(from), plane: refTo(plane) }));
  return refTo(from);
}
