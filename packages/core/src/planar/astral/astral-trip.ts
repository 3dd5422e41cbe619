import type { Play } from "../../engine/play/play.ts";
import { checkForEncounter } from "../../tabletop/encounters/meeting.ts";
import { ASTRAL, findPlane } from "../foundation/planes/planes.ts";
import { type Procedure, passToNextCheck } from "../foundation/trips/run-trip.ts";
import type { Trip } from "../foundation/trips/trips.ts";
import { type AstralWorld, goesByGuide, projectionOf, RoutineCheck } from "./astral.ts";
import { arrive } from "./bodies.ts";
import { facePsychicWind } from "./psychic-wind.ts";
import { ASTRAL_REALM, CHECK_INTERVAL } from "./realm.ts";

/** Paused trips are stored with one of these names, so a name is never changed or reused. */
type Stage = "departure" | "midpoint" | "wind" | "lost" | "underway" | "arrival";

/** One procedure serves all five ways of travel. A bodily trip takes no time unless the Wind gives it some. */
export const ASTRAL_TRIP: Procedure<AstralWorld, Stage> = {
  departure(play, trip) {
    if (trip.through !== ASTRAL) return "arrival";
    makeRoutineCheck(play, trip, "departure", trip.from);
    return "midpoint";
  },

  midpoint(play, trip) {
    passToNextCheck(play, trip, 1);
    makeRoutineCheck(play, trip, "midpoint");
    return "wind";
  },

  wind(play, trip, crossing) {
    const aftermath = facePsychicWind(play, trip, crossing);
    if (aftermath === "dead") return undefined;
    return aftermath === "underway" && crossing < trip.crossings ? "wind" : aftermath;
  },

  lost(play, trip, step) {
    const nextCheck = play.time + CHECK_INTERVAL;
    if (goesByGuide(play.world)) return "underway";
    if (nextCheck > trip.course.arrivesAt) {
      play.passTime([trip.party], trip.course.arrivesAt);
      return "arrival";
    }
    play.passTime([trip.party], nextCheck);
    makeCheck(play, trip, `lost-${step}`);
    return "lost";
  },

  underway(play, trip, step) {
    if (step <= trip.extraChecks) {
      passToNextCheck(play, trip, trip.extraChecks - step + 1);
      makeCheck(play, trip, `extra-${step}`);
      return "underway";
    }
    play.passTime([trip.party], trip.course.arrivesAt);
    makeRoutineCheck(play, trip, "arrival", trip.course.to);
    return "arrival";
  },

  arrival(play, trip) {
    arrive(play, trip);
    return undefined;
  },
};

/** A projected crossing makes all three checks. Whoever only steps into the Astral makes the first. */
function routineChecksOf(world: AstralWorld, trip: Trip): RoutineCheck[] {
  const projection = projectionOf(world, trip.party);
  const isCrossing = goesByGuide(world) || (projection !== undefined && trip.to !== ASTRAL);
  if (!isCrossing) return trip.from === ASTRAL ? [] : ["departure"];
  return RoutineCheck.literals.filter((which) => !projection?.voyage.spared.includes(which));
}

function makeRoutineCheck(play: Play<AstralWorld>, trip: Trip, which: RoutineCheck, beside?: string): void {
  if (routineChecksOf(play.world, trip).includes(which)) makeCheck(play, trip, which, beside);
}

/** `beside` is the plane that the party is adjacent to, if any: gaze monsters reach in only from a Prime. */
function makeCheck(play: Play<AstralWorld>, trip: Trip, which: string, beside?: string): void {
  const besidePrime = beside !== undefined && findPlane(play.world, beside).family === "prime";
  checkForEncounter(play, ASTRAL_REALM, { of: trip.id, which, party: trip.party, here: { besidePrime } });
}
