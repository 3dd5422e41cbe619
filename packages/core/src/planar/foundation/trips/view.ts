import { isAtLeast } from "../../../engine/campaign/roles.ts";
import { hasEncounter } from "../../../tabletop/encounters/encounters.ts";
import type { PartyView } from "../../../tabletop/roster/view.ts";
import { paragraph, suggestion } from "../../../text/display.ts";
import { findPlane } from "../planes/planes.ts";
import { PartyTrip, type TripState } from "../state.ts";
import { describeTrip, headingOf, type Trip, type TripsWorld, tripOf } from "./trips.ts";

/** The players know where they mean to go, and nothing of how it is going. */
export function asIntended({ id, party, method, through, from, to, startedAt }: Trip): Trip {
  const course = { to, arrivesAt: startedAt };
  return {
    id,
    party,
    method,
    through,
    from,
    to,
    startedAt,
    course,
    crossings: 1,
    extraChecks: 0,
    resumesAt: null,
  };
}

export const tripView: PartyView = {
  fields: PartyTrip.fields,
  show(world: TripsWorld, party, role) {
    const trip = tripOf(world, party.id);
    if (!trip) return { state: { trip: null, next: null } };
    const shown = isAtLeast(role, "dm") ? trueTrip(world, trip) : intendedTrip(world, trip);
    const next = trip.resumesAt && {
      text: hasEncounter(world, party.id) ? "Paused. Run the encounter, then:" : "Paused. To travel on:",
      words: ["continue", party.name],
    };
    return {
      state: { trip: shown, next },
      summary: shown.description,
      blocks: {
        way: [paragraph(`Trip: ${shown.description}`, shown.lost ? "danger" : "plain")],
        next: next ? [suggestion(next.text, ...next.words)] : [],
      },
    };
  },
};

function intendedTrip(world: TripsWorld, trip: Trip): TripState {
  return {
    from: findPlane(world, trip.from).name,
    to: findPlane(world, trip.to).name,
    startedAt: trip.startedAt,
    description: headingOf(world, trip),
  };
}

function trueTrip(world: TripsWorld, trip: Trip): TripState {
  return {
    ...intendedTrip(world, trip),
    description: describeTrip(world, trip),
    arrivesAt: trip.course.arrivesAt,
    endsOn: findPlane(world, trip.course.to).name,
    lost: trip.lost !== undefined,
    paused: trip.resumesAt !== null,
  };
}
