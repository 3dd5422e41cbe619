import type { Play } from "../../../engine/play/play.ts";
import { type Ref, refTo } from "../../../text/names.ts";
import { loreOf } from "../planes/lore.ts";
import { findPlane } from "../planes/planes.ts";
import { PlaneDescribed } from "./events.ts";
import type { TripsWorld } from "./trips.ts";

/** Tells a party what a plane is like, and what works differently there. */
export function describePlane(play: Play<TripsWorld>, party: Ref, plane: Ref): void {
  const lore = loreOf(findPlane(play.world, plane.id));
  if (!lore) return;
  play.emit(
    PlaneDescribed.make({
      party: refTo(party),
      plane: refTo(plane),
      lines: [lore.about, ...lore.differences],
    }),
  );
}
