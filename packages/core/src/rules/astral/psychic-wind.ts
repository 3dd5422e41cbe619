import { DAY, HOUR } from "../../base/game-time.ts";
import { refTo } from "../../base/names.ts";
import { refuse } from "../../base/refusal.ts";
import { percentOption } from "../../play/options.ts";
import type { Play } from "../../play/play.ts";
import { check, rollAmong, rollOnTable, saves } from "../../play/rolls.ts";
import { findPlane, type Plane } from "../planes/planes.ts";
import { findParty, leaderOf, membersOf } from "../roster/roster.ts";
import { PartyLost, TripDelayed, TripDiverted } from "../trips/events.ts";
import { aboutTrip, subjectOf, type Trip } from "../trips/trips.ts";
import { CordHeld, CordSevered, WindRose, WindStruck } from "./events.ts";
import { type AstralWorld, projectionOf } from "./projection.ts";
import { CORD_SAVE, LOST_DAYS, WIND_CHECK, WIND_DELAY, WIND_DESTINATION, WIND_EFFECT } from "./purposes.ts";
import { PSYCHIC_WIND } from "./tables.ts";

export const WIND_CHANCE = percentOption(
  "wind-chance",
  5,
  "Percent chance of the Psychic Wind on each crossing",
);

/** How the trip goes on after the Wind has had its chance. */
export type Aftermath = "underway" | "slowed" | "lost" | "dead";

export function facePsychicWind(play: Play<AstralWorld>, trip: Trip): Aftermath {
  const subject = subjectOf(play.world, trip);
  if (!check(play, { subject, purpose: WIND_CHECK }, WIND_CHANCE.valueIn(play.world))) return "underway";
  play.emit(WindRose.make(aboutTrip(play.world, trip)));

  const { text, effect } = rollOnTable(play, { subject, purpose: WIND_EFFECT }, PSYCHIC_WIND);
  const { key = "", dice = "0" } = effect ?? {};
  play.emit(WindStruck.make({ ...aboutTrip(play.world, trip), effect: key, text }));
  switch (key) {
    case "slowed":
      return slow(play, trip, dice);
    case "lost":
      return becomeLost(play, trip, dice);
    case "diverted":
      return divert(play, trip);
    case "storm":
      return weatherStorm(play, trip, dice);
    default:
      return refuse(`The rules cannot act on the Psychic Wind row "${text}".`);
  }
}

export function touchesAstral({ family }: Plane): boolean {
  return family === "prime" || family === "outer";
}

function slow(play: Play<AstralWorld>, trip: Trip, dice: string): Aftermath {
  const hours = play.roll({ subject: subjectOf(play.world, trip), purpose: WIND_DELAY, dice });
  play.emit(TripDelayed.make({ ...aboutTrip(play.world, trip), seconds: hours * HOUR }));
  return "slowed";
}

function becomeLost(play: Play<AstralWorld>, trip: Trip, dice: string): Aftermath {
  const days = play.roll({ subject: subjectOf(play.world, trip), purpose: LOST_DAYS, dice });
  const lost = {
    since: play.time,
    durationSeconds: days * DAY,
    endsOn: refTo(planeOfBodies(play.world, trip)),
  };
  play.emit(PartyLost.make({ ...aboutTrip(play.world, trip), ...lost }));
  return "lost";
}

function divert(play: Play<AstralWorld>, trip: Trip): Aftermath {
  const others = play.world.planes.filter(
    (plane) => touchesAstral(plane) && ![trip.from, trip.to].includes(plane.id),
  );
  const plane = rollAmong(play, { subject: subjectOf(play.world, trip), purpose: WIND_DESTINATION }, others);
  play.emit(TripDiverted.make({ ...aboutTrip(play.world, trip), to: refTo(plane) }));
  return "underway";
}

function weatherStorm(play: Play<AstralWorld>, trip: Trip, lostDice: string): Aftermath {
  const party = findParty(play.world, trip.party);
  const leader = leaderOf(play.world, party);
  const target =
    leader.sheet.saveMagic ??
    refuse(
      `A storm calls for ${leader.name}'s save versus magic, which is not on the sheet. ` +
        "Give the same command again with --save-magic N.",
    );
  if (
    !saves(
      play,
      { subject: { ...subjectOf(play.world, trip), character: leader }, purpose: CORD_SAVE },
      target,
    )
  ) {
    const slain = membersOf(play.world, party).map(refTo);
    play.emit(
      CordSevered.make({
        ...aboutTrip(play.world, trip),
        slain,
        bodiesOn: refTo(planeOfBodies(play.world, trip)),
      }),
    );
    return "dead";
  }
  play.emit(CordHeld.make({ ...aboutTrip(play.world, trip), character: refTo(leader) }));
  return becomeLost(play, trip, lostDice);
}

function planeOfBodies(world: AstralWorld, trip: Trip): Plane {
  return findPlane(world, projectionOf(world, trip.party)?.bodies.plane ?? trip.from);
}
