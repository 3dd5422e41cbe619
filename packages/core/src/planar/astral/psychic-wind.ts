import { percentOption } from "../../engine/options/options.ts";
import type { Play } from "../../engine/play/play.ts";
import { check, inHundred, nth, type Occasion, type Purpose, rollAmong } from "../../engine/play/rolls.ts";
import { DAY, HOUR } from "../../engine/time/game-time.ts";
import { refuseRow } from "../../tables/table.ts";
import { type RulesAsEffects, rollWithEffects } from "../../tabletop/effects/befalling.ts";
import { findParty } from "../../tabletop/roster/roster.ts";
import { refTo } from "../../text/names.ts";
import { ASTRAL, findPlane, type Plane } from "../foundation/planes/planes.ts";
import { PartyLost, TripDelayed, TripDiverted } from "../foundation/trips/events.ts";
import { LOST_DAYS } from "../foundation/trips/purposes.ts";
import { aboutTrip, subjectOf, type Trip } from "../foundation/trips/trips.ts";
import { type AstralWorld, goesByGuide, projectionOf, touchesAstral } from "./astral.ts";
import { WIND_CHECK, WIND_DELAY, WIND_DESTINATION, WIND_EFFECT } from "./purposes.ts";
import { holdsCord } from "./silver-cord.ts";
import { PSYCHIC_WIND } from "./tables.ts";
import { WindRose, WindStruck } from "./travel-events.ts";

export const WIND_CHANCE = percentOption(
  "wind-chance",
  5,
  "Percent chance of the Psychic Wind on each crossing",
);

export const WIND_AS_EFFECTS: RulesAsEffects = {
  table: PSYCHIC_WIND,
  byKey: {
    slowed: ({ dice }) => `delay ${dice} hours`,
    lost: ({ dice }) => `lost ${dice} days`,
    diverted: () => "move random",
    storm: ({ dice }) => `lost ${dice} days`,
  },
};

/** How the trip goes on after the Wind has had its chance. */
export type Aftermath = "underway" | "lost" | "dead";

/** One chance of the Wind on one trip. */
interface Gust {
  readonly trip: Trip;
  readonly occasion: (purpose: Purpose) => Occasion;
}

export function facePsychicWind(play: Play<AstralWorld>, trip: Trip, crossing: number): Aftermath {
  const subject = subjectOf(play.world, trip);
  const gust: Gust = { trip, occasion: (purpose) => ({ subject, purpose, ...nth(crossing) }) };
  if (!check(play, gust.occasion(WIND_CHECK), inHundred(WIND_CHANCE.valueIn(play.world)))) return "underway";
  play.emit(WindRose.make(aboutTrip(play.world, trip)));

  const row = rollWithEffects(play, gust.occasion(WIND_EFFECT), PSYCHIC_WIND);
  const { key, dice = "0" } = row.effect ?? { key: "effects" };
  play.emit(WindStruck.make({ ...aboutTrip(play.world, trip), effect: key, text: row.text }));
  switch (key) {
    case "slowed":
      return slow(play, gust, dice);
    case "lost":
      return becomeLost(play, gust, dice, "home");
    case "diverted":
      return divert(play, gust);
    case "storm":
      return weatherStorm(play, gust, dice);
    case "effects":
      return "underway";
    default:
      return refuseRow(row);
  }
}

function slow(play: Play<AstralWorld>, { trip, occasion }: Gust, dice: string): Aftermath {
  const hours = goesByGuide(play.world) ? 0 : play.roll({ ...occasion(WIND_DELAY), dice });
  play.emit(TripDelayed.make({ ...aboutTrip(play.world, trip), seconds: hours * HOUR, checks: 1 }));
  return "underway";
}

function divert(play: Play<AstralWorld>, gust: Gust): Aftermath {
  play.emit(
    TripDiverted.make({ ...aboutTrip(play.world, gust.trip), to: refTo(rollAnotherPlane(play, gust)) }),
  );
  return "underway";
}

function weatherStorm(play: Play<AstralWorld>, gust: Gust, dice: string): Aftermath {
  const party = findParty(play.world, gust.trip.party);
  if (!projectionOf(play.world, party.id)) {
    return becomeLost(play, gust, dice, goesByGuide(play.world) ? "elsewhere" : "adrift");
  }
  return holdsCord(play, party, gust.trip.id) ? becomeLost(play, gust, dice, "home") : "dead";
}

function becomeLost(
  play: Play<AstralWorld>,
  gust: Gust,
  dice: string,
  ends: "home" | "adrift" | "elsewhere",
): Aftermath {
  const { trip, occasion } = gust;
  const days = play.roll({ ...occasion(LOST_DAYS), dice });
  const home = projectionOf(play.world, trip.party)?.bodies.plane ?? trip.from;
  const end =
    ends === "elsewhere"
      ? rollAnotherPlane(play, gust)
      : findPlane(play.world, ends === "home" ? home : ASTRAL);
  const lost = {
    since: play.time,
    durationSeconds: days * DAY,
    endsOn: refTo(end),
    turnsBack: ends === "home",
  };
  play.emit(PartyLost.make({ ...aboutTrip(play.world, trip), ...lost }));
  return "lost";
}

function rollAnotherPlane(play: Play<AstralWorld>, { trip, occasion }: Gust): Plane {
  const { world } = play;
  const others = world.planes.filter(
    (plane) => touchesAstral(world, plane) && ![trip.from, trip.to].includes(plane.id),
  );
  return rollAmong(play, occasion(WIND_DESTINATION), others);
}
