import { HOUR } from "../../base/game-time.ts";
import { refTo } from "../../base/names.ts";
import type { Play } from "../../play/play.ts";
import { check } from "../../play/rolls.ts";
import { meet } from "../encounters/encounters.ts";
import { findPlane } from "../planes/planes.ts";
import { TripCompleted, TripTimed } from "../trips/events.ts";
import type { Procedure } from "../trips/run-trip.ts";
import { aboutTrip, subjectOf, type Trip } from "../trips/trips.ts";
import { type AstralWorld, rejoinBodiesIfHome } from "./projection.ts";
import { facePsychicWind } from "./psychic-wind.ts";
import { ENCOUNTER_CHECK, TRIP_HOURS } from "./purposes.ts";
import { ENCOUNTER_TYPES, NEEDS_PRIME } from "./tables.ts";

/** Paused trips are stored with one of these names, so a name is never changed or reused. */
type Stage = "departure" | "midpoint" | "wind" | "slowed" | "lost" | "underway" | "arrival";

const LOST_CHECK_INTERVAL = 4 * HOUR;

export const PROJECTED_TRIP: Procedure<AstralWorld, Stage> = {
  departure(play, trip) {
    const hours = play.roll({ subject: subjectOf(play.world, trip), purpose: TRIP_HOURS, dice: "1d6+6" });
    play.emit(TripTimed.make({ ...aboutTrip(play.world, trip), seconds: hours * HOUR }));
    checkForEncounter(play, trip, "departure", trip.from);
    return "midpoint";
  },

  midpoint(play, trip) {
    play.passTime([trip.party], halfway(trip.startedAt, trip.course.arrivesAt));
    checkForEncounter(play, trip, "midpoint");
    return "wind";
  },

  wind(play, trip) {
    const aftermath = facePsychicWind(play, trip);
    return aftermath === "dead" ? undefined : aftermath;
  },

  slowed(play, trip) {
    play.passTime([trip.party], halfway(play.time, trip.course.arrivesAt));
    checkForEncounter(play, trip, "slowed");
    return "underway";
  },

  lost(play, trip) {
    const nextCheck = play.time + LOST_CHECK_INTERVAL;
    if (nextCheck > trip.course.arrivesAt) return "arrival";
    play.passTime([trip.party], nextCheck);
    checkForEncounter(play, trip, `lost-${(nextCheck - (trip.lost?.since ?? 0)) / LOST_CHECK_INTERVAL}`);
    return "lost";
  },

  underway(play, trip) {
    play.passTime([trip.party], trip.course.arrivesAt);
    checkForEncounter(play, trip, "arrival", trip.course.to);
    return "arrival";
  },

  arrival(play, trip) {
    const plane = refTo(findPlane(play.world, trip.course.to));
    const missed = trip.lost ? "turned-back" : "off-course";
    const outcome = plane.id === trip.to ? "arrived" : missed;
    play.emit(TripCompleted.make({ ...aboutTrip(play.world, trip), plane, outcome }));
    rejoinBodiesIfHome(play, trip.party);
    return undefined;
  },
};

/** `beside` is the plane that the party is adjacent to, if any: gaze monsters reach in only from the Prime. */
function checkForEncounter(play: Play<AstralWorld>, trip: Trip, which: string, beside?: string): void {
  const subject = subjectOf(play.world, trip);
  if (!check(play, { subject, purpose: ENCOUNTER_CHECK, which }, 1, "1d20")) return;
  const isBesidePrime = beside !== undefined && findPlane(play.world, beside).family === "prime";
  meet(play, {
    id: `${trip.id}/${which}`,
    party: subject.party,
    table: ENCOUNTER_TYPES,
    allows: ({ effect }) => isBesidePrime || effect?.key !== NEEDS_PRIME,
  });
}

function halfway(start: number, end: number): number {
  return Math.floor((start + end) / 2);
}
