import { type Evolver, implies, on } from "../../../engine/log/evolve.ts";
import { defineImplied } from "../../../engine/log/fact.ts";
import { clockOf } from "../../../engine/time/clocks.ts";
import { changed } from "../../../engine/world/lists.ts";
import { PartyMoved } from "../../../tabletop/roster/implied.ts";
import { findParty } from "../../../tabletop/roster/roster.ts";
import * as Events from "./events.ts";
import type { Trip, TripsWorld } from "./trips.ts";

/** The party's trip, if it was on one, is over, and it is on this plane. */
export const TripEnded = defineImplied<{ party: string; plane: string }>("TripEnded");

export const TripLengthened = defineImplied<{ trip: string; seconds: number; checks: number }>(
  "TripLengthened",
);

export const evolveTrips: readonly Evolver<TripsWorld>[] = [
  on(Events.TripStarted, (world, { trip: id, party, through, from, to, method, crossings }) => {
    const startedAt = clockOf(world, party.id);
    const course = { to: to.id, arrivesAt: startedAt };
    const trip = {
      id,
      party: party.id,
      through: through.id,
      from: from.id,
      to: to.id,
      startedAt,
      course,
      method,
      crossings,
    };
    return { trips: [...world.trips, { extraChecks: 0, resumesAt: null, ...trip }] };
  }),
  implies(Events.TripStarted, (_world, { party, through }) => [
    PartyMoved.make({ party: party.id, plane: through.id }),
  ]),
  implies(Events.TripTimed, (_world, { trip, seconds }) => [
    TripLengthened.make({ trip, seconds, checks: 0 }),
  ]),
  implies(Events.TripDelayed, (_world, delay) => [TripLengthened.make(delay)]),
  on(TripLengthened, (world, { trip, seconds, checks }) =>
    changeTrip(world, trip, ({ course, extraChecks }) => ({
      course: { ...course, arrivesAt: course.arrivesAt + seconds },
      extraChecks: extraChecks + checks,
    })),
  ),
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
  implies(Events.TripCompleted, (_world, { party, plane }) => [
    TripEnded.make({ party: party.id, plane: plane.id }),
  ]),
  implies(Events.TripCalledOff, (world, { party: { id } }) => [
    TripEnded.make({ party: id, plane: findParty(world, id).plane }),
  ]),
  on(TripEnded, (world, { party }) => ({ trips: world.trips.filter((trip) => trip.party !== party) })),
  implies(TripEnded, (_world, end) => [PartyMoved.make(end)]),
];

function changeTrip(
  world: TripsWorld,
  id: string,
  change: (trip: Trip) => Partial<Trip>,
): Partial<TripsWorld> {
  return { trips: changed(world.trips, id, change) };
}
