import { type Evolver, on } from "../../../engine/log/fact.ts";
import { changed } from "../../../engine/world/lists.ts";
import { clockOf } from "../../../engine/world/world.ts";
import { changeParty, placeParty } from "../../../tabletop/roster/evolve.ts";
import { findParty } from "../../../tabletop/roster/roster.ts";
import * as Events from "./events.ts";
import { StayChecked } from "./stays.ts";
import { PartyRescued, PartyStranded } from "./stranding.ts";
import type { Trip, TripsWorld } from "./trips.ts";

export const evolveTrips: readonly Evolver<TripsWorld>[] = [
  on(Events.TripStarted, (world, { trip: id, party, through, from, to, method, crossings }) => {
    const startedAt = clockOf(world, party.id);
    const course = { to: to.id, arrivesAt: startedAt };
    const trip = { id, party: party.id, through: through.id, from: from.id, to: to.id, startedAt, course };
    return {
      trips: [...world.trips, { ...trip, method, crossings, extraChecks: 0, resumesAt: null }],
      ...placeParty(world, party.id, through.id),
    };
  }),
  on(Events.TripTimed, (world, { trip, seconds }) => lengthen(world, trip, seconds, 0)),
  on(Events.TripDelayed, (world, { trip, seconds, checks }) => lengthen(world, trip, seconds, checks)),
  on(Events.TripDiverted, (world, { trip, to }) =>
    changeTrip(world, trip, ({ course }) => ({ course: { ...course, to: to.id } })),
  ),
  on(Events.PartyLost, (world, { trip, since, durationSeconds, endsOn, turnsBack }) =>
    changeTrip(world, trip, () => ({
      lost: { since, turnsBack },
      course: { to: endsOn.id, arrivesAt: since + durationSeconds },
    })),
  ),
  on(Events.TripPaused, (world, { trip, resumesAt }) => changeTrip(world, trip, () => ({ resumesAt }))),
  on(Events.TripResumed, (world, { trip }) => changeTrip(world, trip, () => ({ resumesAt: null }))),
  on(Events.TripCompleted, (world, { party, plane }) => endTrip(world, party.id, plane.id)),
  on(Events.TripCalledOff, (world, { party }) => endTrip(world, party.id, findParty(world, party.id).plane)),
  on(PartyStranded, (world, { party }) => changeParty(world, party.id, () => ({ stranded: true }))),
  on(PartyRescued, (world, { party }) => changeParty(world, party.id, () => ({ stranded: false }))),
  on(StayChecked, (world, { party, at }) => changeParty(world, party, () => ({ since: at }))),
];

export function endTrip(world: TripsWorld, party: string, plane: string): Partial<TripsWorld> {
  return { trips: world.trips.filter((trip) => trip.party !== party), ...placeParty(world, party, plane) };
}

export function lengthen(
  world: TripsWorld,
  trip: string,
  seconds: number,
  checks: number,
): Partial<TripsWorld> {
  return changeTrip(world, trip, ({ course, extraChecks }) => ({
    course: { ...course, arrivesAt: course.arrivesAt + seconds },
    extraChecks: extraChecks + checks,
  }));
}

function changeTrip(
  world: TripsWorld,
  id: string,
  change: (trip: Trip) => Partial<Trip>,
): Partial<TripsWorld> {
  return { trips: changed(world.trips, id, change) };
}
