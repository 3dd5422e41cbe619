import * as Schema from "effect/Schema";
import { formatDate } from "../../base/game-time.ts";
import { type Ref, refTo } from "../../base/names.ts";
import { Refusal } from "../../base/refusal.ts";
import { commandLine } from "../../base/words.ts";
import type { EncountersWorld } from "../encounters/encounters.ts";
import { findPlane, thePlane } from "../planes/planes.ts";
import { partyIs } from "../roster/party-words.ts";
import { findParty, type RosterWorld } from "../roster/roster.ts";

export const Trip = Schema.Struct({
  id: Schema.String,
  party: Schema.String,
  /** The plane that it crosses. The rule system of that plane runs the trip. */
  through: Schema.String,
  from: Schema.String,
  /** Where the party means to go. */
  to: Schema.String,
  startedAt: Schema.Int,
  /** Where and when it will really come out. Only the DM knows. */
  course: Schema.Struct({ to: Schema.String, arrivesAt: Schema.Int }),
  lost: Schema.optionalKey(Schema.Struct({ since: Schema.Int })),
  /** While it is paused, the stage of its procedure that comes next. */
  resumesAt: Schema.NullOr(Schema.String),
});
export type Trip = typeof Trip.Type;

export const TripsSlice = Schema.Struct({ trips: Schema.Array(Trip) });
export type TripsWorld = RosterWorld & EncountersWorld & typeof TripsSlice.Type;

export function tripOf(world: TripsWorld, party: string): Trip | undefined {
  return world.trips.find((trip) => trip.party === party);
}

/** What every event about a trip begins with. */
export function aboutTrip(world: TripsWorld, trip: Trip): { trip: string; party: Ref } {
  return { trip: trip.id, party: refTo(findParty(world, trip.party)) };
}

export function refuseIfTravelling(world: TripsWorld, party: Ref): void {
  const trip = tripOf(world, party.id);
  if (!trip) return;
  const goal = thePlane(findPlane(world, trip.to));
  const fix = commandLine(["silvercord", "continue", party.name]);
  throw new Refusal({
    kind: "rule",
    message: `${partyIs(party)} already on a trip to ${goal}. Take it on with: ${fix}`,
    pausedParty: party.id,
  });
}

export function describeTrip(world: TripsWorld, { to, course, lost }: Trip): string {
  const [goal, end] = [to, course.to].map((plane) => thePlane(findPlane(world, plane)));
  const due = formatDate(course.arrivesAt);
  if (lost) return `lost on the way to ${goal}, until ${due}`;
  return goal === end
    ? `bound for ${goal}, due ${due}`
    : `bound for ${goal}, but blown toward ${end}, due ${due}`;
}

/** A trip as the thing that rolls are made for. */
export function subjectOf(world: TripsWorld, trip: Trip): { id: string; party: Ref } {
  return { id: trip.id, party: findParty(world, trip.party) };
}
