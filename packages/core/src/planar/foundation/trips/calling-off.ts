import type { Play } from "../../../engine/play/play.ts";
import { TripCalledOff } from "./events.ts";
import { aboutTrip, type TripsWorld, tripOf } from "./trips.ts";

/** Ends a party's trip where it stands, if it is on one. */
export function callOffTrip(play: Play<TripsWorld>, party: string): void {
  const trip = tripOf(play.world, party);
  if (trip) play.emit(TripCalledOff.make(aboutTrip(play.world, trip)));
}
