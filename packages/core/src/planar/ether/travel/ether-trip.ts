import { TWENTY_ON_D20 } from "../../../tabletop/encounters/realm.ts";
import { findParty } from "../../../tabletop/roster/roster.ts";
import { ASTRAL } from "../../foundation/planes/planes.ts";
import { completeTrip, type Procedure } from "../../foundation/trips/run-trip.ts";
import { strand } from "../../foundation/trips/stranding.ts";
import { type EtherWorld, passageOf } from "../ether.ts";
import { faceCyclone, type Upset } from "./cyclone.ts";
import { checkOnTheWay, checkTenMiles, endLeg, isCheckedByTheMile, plotCourse } from "./underway.ts";

/** Paused trips are stored with one of these names, so a name is never changed or reused. */
type Stage =
  | "departure"
  | "plotting"
  | "miles"
  | "three-checks"
  | "leg-end"
  | "crossing"
  | Upset
  | "landing"
  | "arrival";

const THREE_CHECKS = ["departure", "midpoint", "arrival"];

/** Without a limit, a cyclone-chance of 100 could toss a party from plane to plane for years. */
const MOST_TIMES_CARRIED_OFF = 3;

export const ETHER_TRIP: Procedure<EtherWorld, Stage> = {
  departure(play, trip) {
    return (trip.from === trip.through ? undefined : faceCyclone(play, trip, 1)) ?? "plotting";
  },

  plotting(play, trip) {
    plotCourse(play, trip);
    return isCheckedByTheMile(passageOf(play.world, trip.party)) ? "miles" : "three-checks";
  },

  miles(play, trip, step) {
    return checkTenMiles(play, trip, step) ? "miles" : "leg-end";
  },

  "three-checks"(play, trip, step) {
    checkOnTheWay(play, trip, `${THREE_CHECKS[step - 1]}`, { share: (step - 1) / 2 });
    return step < THREE_CHECKS.length ? "three-checks" : "leg-end";
  },

  "leg-end"(play, trip) {
    endLeg(play, trip);
    return "crossing";
  },

  /** Each solar system reached, and last the plane that the party steps onto, unless it has missed that. */
  crossing(play, trip, step) {
    const crossing = trip.from === trip.through ? step : step + 1;
    const last = trip.course.to === trip.to ? trip.crossings : trip.crossings - 1;
    return crossing > last ? "arrival" : (faceCyclone(play, trip, crossing) ?? "crossing");
  },

  diverted(play, trip, step) {
    const { timesCarriedOff } = passageOf(play.world, trip.party);
    checkOnTheWay(play, trip, `diversion-${timesCarriedOff}-${THREE_CHECKS[step - 1]}`, {
      odds: TWENTY_ON_D20,
    });
    return step < THREE_CHECKS.length ? "diverted" : "landing";
  },

  lost(play, trip) {
    play.passTime([trip.party], trip.course.arrivesAt);
    return "landing";
  },

  /** A plane that is entered by chance risks the Cyclone like any other. */
  landing(play, trip) {
    const { timesCarriedOff } = passageOf(play.world, trip.party);
    if (trip.course.to === ASTRAL || timesCarriedOff >= MOST_TIMES_CARRIED_OFF) return "arrival";
    return faceCyclone(play, trip, trip.crossings + timesCarriedOff) ?? "arrival";
  },

  arrival(play, trip) {
    completeTrip(play, trip);
    if (trip.course.to === ASTRAL) strand(play, findParty(play.world, trip.party));
    return undefined;
  },
};
