import { refuse } from "../../base/refusal.ts";
import { flag } from "../../catalogue/fields.ts";
import type { Play } from "../../play/play.ts";
import { encounterOf, endEncounter } from "../encounters/encounters.ts";
import { TripCalledOff, TripPaused } from "./events.ts";
import { aboutTrip, type Trip, type TripsWorld, tripOf } from "./trips.ts";

/** A trip's rules as named stages. Each plays its part and names the next, or nothing once the trip has ended. */
export type Procedure<W, Stage extends string> = Readonly<
  Record<Stage, (play: Play<W>, trip: Trip) => Stage | undefined>
>;

export const autoField = flag("Roll through encounters without pausing");

/** Takes a trip on from a stage, until it ends or an encounter pauses it. */
export function runTrip<W extends TripsWorld>(
  play: Play<W>,
  procedure: Procedure<W, string>,
  { party, stage: first, auto }: { readonly party: string; readonly stage: string; readonly auto: boolean },
): void {
  let stage: string | undefined = first;
  for (let trip = tripOf(play.world, party); trip && stage; trip = tripOf(play.world, party)) {
    if (encounterOf(play.world, party) && !auto) {
      play.emit(TripPaused.make({ ...aboutTrip(play.world, trip), resumesAt: stage }));
      return;
    }
    endEncounter(play, party);
    const playStage: Procedure<W, string>[string] =
      procedure[stage] ?? refuse(`This trip paused under other rules. End it with "party set --plane".`);
    stage = playStage(play, trip);
  }
}

/** Ends a party's trip where it stands, if it is on one. */
export function callOffTrip(play: Play<TripsWorld>, party: string): void {
  const trip = tripOf(play.world, party);
  if (!trip) return;
  endEncounter(play, party);
  play.emit(TripCalledOff.make(aboutTrip(play.world, trip)));
}
