import { type Evolver, on } from "../../log/fact.ts";
import { clockOf } from "../../play/world.ts";
import { placeParty } from "../roster/evolve.ts";
import { changed } from "../roster/roster.ts";
import * as Events from "./events.ts";
import type { Trip, TripsWorld } from "./trips.ts";

export const evolveTrips: readonly Evolver<TripsWorld>[] = [
  on(Events.TripStarted, (world, { trip: id, party, through, from, to }) => {
    const startedAt = clockOf(world, party.id);
    const course = { to: to.id, arrivesAt: startedAt };
    const trip = { id, party: party.id, through: through.id, from: from.id, to: to.id, startedAt, course };
    return {
      trips: [...world.trips, { ...trip, resumesAt: null }],
      ...placeParty(world, party.id, through.id),
    };
  }),
  on(Events.TripTimed, lengthen),
  on(Events.TripDelayed, lengthen),
  on(Events.TripDiverted, (world, { trip, to }) =>
    changeTrip(world, trip, ({ course }) => ({ course: { ...course, to: to.id } })),
  ),
  on(Events.PartyLost, (world, { trip, since, durationSeconds, endsOn }) =>
    changeTrip(world, trip, () => ({
      lost: { since },
      course: { to: endsOn.id, arrivesAt: since + durationSeconds },
    })),
  ),
  on(Events.TripPaused, (world, { trip, resumesAt }) => changeTrip(world, trip, () => ({ resumesAt }))),
  on(Events.TripResumed, (world, { trip }) => changeTrip(world, trip, () => ({ resumesAt: null }))),
  on(Events.TripCompleted, (world, { party, plane }) => endTrip(world, party.id, plane.id)),
  on(Events.TripCalledOff, (world, { trip }) => ({ trips: world.trips.filter(({ id }) => id !== trip) })),
];

export function endTrip(world: TripsWorld, party: string, plane: string): Partial<TripsWorld> {
  return { trips: world.trips.filter((trip) => trip.party !== party), ...placeParty(world, party, plane) };
}

function lengthen(
  world: TripsWorld,
  { trip, seconds }: { trip: string; seconds: number },
): Partial<TripsWorld> {
  return changeTrip(world, trip, ({ course }) => ({
    course: { ...course, arrivesAt: course.arrivesAt + seconds },
  }));
}

function changeTrip(
  world: TripsWorld,
  id: string,
  change: (trip: Trip) => Partial<Trip>,
): Partial<TripsWorld> {
  return { trips: changed(world.trips, id, change) };
}
