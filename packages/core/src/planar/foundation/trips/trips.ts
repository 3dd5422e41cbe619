import * as Schema from "effect/Schema";
import { formatDate } from "../../../engine/time/game-time.ts";
import type { EncountersWorld } from "../../../tabletop/encounters/encounters.ts";
import { partyIs } from "../../../tabletop/roster/party-words.ts";
import { findParty } from "../../../tabletop/roster/roster.ts";
import { type Ref, refTo } from "../../../text/names.ts";
import { refuse, withRemedy } from "../../../text/refusal.ts";
import { findPlane, type PlanesWorld, thePlane } from "../planes/planes.ts";

/** A stage of a trip's procedure, and how many times in a row it will have been played, from 1. */
export const Progress = Schema.Struct({ stage: Schema.String, step: Schema.Int });
export type Progress = typeof Progress.Type;

export const Trip = Schema.Struct({
  id: Schema.String,
  party: Schema.String,
  /** How the party travels. The rule system that knows the method runs the trip. */
  method: Schema.String,
  /** The plane that it is on meanwhile. */
  through: Schema.String,
  from: Schema.String,
  /** Where the party means to go. */
  to: Schema.String,
  startedAt: Schema.Int,
  /** Where and when it will really come out. Only the DM knows. */
  course: Schema.Struct({ to: Schema.String, arrivesAt: Schema.Int }),
  /** How many planes or solar systems it crosses. Each is a chance of the Wind or the Cyclone. */
  crossings: Schema.Int,
  /** The encounter checks that delays have added to it. */
  extraChecks: Schema.Int,
  lost: Schema.optionalKey(Schema.Struct({ since: Schema.Int, turnsBack: Schema.Boolean })),
  /** While it is paused, what comes next. */
  resumesAt: Schema.NullOr(Progress),
});
export type Trip = typeof Trip.Type;

export const TripsSlice = Schema.Struct({ trips: Schema.Array(Trip) });
export type TripsWorld = EncountersWorld & PlanesWorld & typeof TripsSlice.Type;

export function tripOf(world: TripsWorld, party: string): Trip | undefined {
  return world.trips.find((trip) => trip.party === party);
}

export function isBetweenTrips(world: TripsWorld, party: string): boolean {
  return tripOf(world, party) === undefined;
}

export function needTrip(world: TripsWorld, party: Ref): Trip {
  return tripOf(world, party.id) ?? refuse(`${partyIs(party)} not on a trip.`);
}

/** What every event about a trip begins with. */
export function aboutTrip(world: TripsWorld, trip: Trip): { trip: string; party: Ref } {
  return { trip: trip.id, party: refTo(findParty(world, trip.party)) };
}

export function refuseIfTravelling(world: TripsWorld, party: Ref): void {
  const trip = tripOf(world, party.id);
  if (!trip) return;
  refuse({
    ...withRemedy(
      `${partyIs(party)} already on a trip, ${headingOf(world, trip)}.`,
      "Take it on with",
      "continue",
      party.name,
    ),
    resumedBy: { name: "continue", input: { party: party.id, auto: true } },
  });
}

/** Where the party believes that it is going. */
export function headingOf(world: TripsWorld, { through, to }: Trip): string {
  return `${to === through ? "moving through" : "bound for"} ${thePlane(findPlane(world, to))}`;
}

export function describeTrip(world: TripsWorld, trip: Trip): string {
  const { to, course, lost } = trip;
  const [end, due] = [thePlane(findPlane(world, course.to)), formatDate(course.arrivesAt, world.calendar)];
  if (lost) return `lost until ${due}, and then comes out on ${end}`;
  return `${headingOf(world, trip)}${course.to === to ? "" : `, but blown toward ${end}`}, due ${due}`;
}

/** A trip as the thing that rolls are made for. */
export function subjectOf(world: TripsWorld, trip: Trip): { id: string; party: Ref } {
  return { id: trip.id, party: findParty(world, trip.party) };
}
