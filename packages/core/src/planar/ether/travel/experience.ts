import type { Play } from "../../../engine/play/play.ts";
import { findCharacter, partyOf } from "../../../tabletop/roster/roster.ts";
import { refTo } from "../../../text/names.ts";
import { isInner, planeOf } from "../../foundation/planes/planes.ts";
import type { EtherWorld } from "../ether.ts";
import { etherTripsOf } from "../ether.ts";
import { InnerPlanesLeft } from "./events.ts";

const FULL_TRIP_MILES = 1;

/** Counts a trip for whoever has covered ground on the Inner Planes and is now off them, by whatever means. */
export function countFinishedTrips(play: Play<EtherWorld>): void {
  const { world } = play;
  const characters = Object.keys(world.etherMiles).filter((id) => {
    const party = partyOf(world, id);
    return party !== undefined && !isInner(planeOf(world, party));
  });
  if (characters.length === 0) return;
  const credited = characters
    .map((id) => findCharacter(world, id))
    .filter(({ id, status }) => status === "alive" && (world.etherMiles[id] ?? 0) >= FULL_TRIP_MILES)
    .map((character) => ({ character: refTo(character), trips: etherTripsOf(character) + 1 }));
  play.emit(InnerPlanesLeft.make({ characters, credited }));
}
