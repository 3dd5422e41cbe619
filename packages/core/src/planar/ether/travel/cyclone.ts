import { percentOption } from "../../../engine/options/options.ts";
import type { Play } from "../../../engine/play/play.ts";
import { check, inHundred, nth, type Occasion, type Purpose, rollAmong } from "../../../engine/play/rolls.ts";
import { DAY, MINUTE } from "../../../engine/time/game-time.ts";
import { refuseRow, row, type Table } from "../../../tables/table.ts";
import { type RulesAsEffects, rollWithEffects } from "../../../tabletop/effects/befalling.ts";
import { findParty, leaderOf } from "../../../tabletop/roster/roster.ts";
import { refTo } from "../../../text/names.ts";
import { grouped } from "../../../text/words.ts";
import { GUIDE } from "../../foundation/credits.ts";
import { ASTRAL, ETHEREAL, findPlane, type Plane, WATER } from "../../foundation/planes/planes.ts";
import { neighboursOf } from "../../foundation/planes/routes.ts";
import { PartyLost, TripDelayed, TripDiverted } from "../../foundation/trips/events.ts";
import { leaderSaves } from "../../foundation/trips/leader-save.ts";
import { LOST_DAYS } from "../../foundation/trips/purposes.ts";
import { aboutTrip, subjectOf, type Trip } from "../../foundation/trips/trips.ts";
import { type EtherWorld, passageOf } from "../ether.ts";
import * as Purposes from "../purposes.ts";
import { CycloneRose, CycloneStruck, PartyStrayed, StormFaced } from "./events.ts";
import { checkOnTheWay } from "./underway.ts";

export const CYCLONE_CHANCE = percentOption(
  "cyclone-chance",
  5,
  "Percent chance of the Ether Cyclone for each plane entered",
);

export const ETHER_CYCLONE: Table = {
  id: "ether-cyclone",
  name: "Ether Cyclone",
  dice: "1d20",
  credit: GUIDE,
  rows: [
    row(1, 10, "It blows the party aside", { effect: { key: "blown", dice: "1d10" } }),
    row(11, 15, "It blows toward another plane", { effect: { key: "diverted" } }),
    row(16, 18, "It sweeps the way from sight", { effect: { key: "lost", dice: "5d12" } }),
    row(19, 20, "It is a storm", { effect: { key: "storm", dice: "1d11+9" } }),
  ],
};

export const CYCLONE_AS_EFFECTS: RulesAsEffects = {
  table: ETHER_CYCLONE.id,
  byKey: {
    blown: ({ dice }) => `delay ${dice} minutes`,
    diverted: () => "move random",
    lost: ({ dice }) => `lost ${dice} days`,
    storm: ({ dice }) => `lost ${dice} days`,
  },
};

const BLOWN_FEET_PER_ROUND = 120;
const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/** How the Cyclone has carried a party off. */
export type Upset = "diverted" | "lost";

/** One chance of the Cyclone on one trip. */
interface Gust {
  readonly trip: Trip;
  readonly crossing: number;
  readonly occasion: (purpose: Purpose) => Occasion;
}

/** Undefined if the party keeps its course. */
export function faceCyclone(play: Play<EtherWorld>, trip: Trip, crossing: number): Upset | undefined {
  const subject = subjectOf(play.world, trip);
  const gust: Gust = { trip, crossing, occasion: (purpose) => ({ subject, purpose, ...nth(crossing) }) };
  const odds = inHundred(CYCLONE_CHANCE.valueIn(play.world));
  if (!check(play, gust.occasion(Purposes.CYCLONE_CHECK), odds)) return undefined;
  play.emit(CycloneRose.make(aboutTrip(play.world, trip)));

  const row = rollWithEffects(play, gust.occasion(Purposes.CYCLONE_EFFECT), ETHER_CYCLONE.id);
  const { key, dice = "0" } = row.effect ?? { key: "effects" };
  play.emit(
    CycloneStruck.make({
      ...aboutTrip(play.world, trip),
      effect: key,
      text: row.text,
      carriesOff: key !== "blown" && key !== "effects",
    }),
  );
  switch (key) {
    case "blown":
      blowAside(play, gust, dice);
      return undefined;
    case "diverted":
      play.emit(
        TripDiverted.make({ ...aboutTrip(play.world, trip), to: refTo(rollAnotherPlane(play, gust)) }),
      );
      return "diverted";
    case "lost":
      return becomeLost(play, gust, dice, "another-plane");
    case "storm":
      return becomeLost(play, gust, dice, holdsAgainstStorm(play, gust) ? "another-plane" : "astral");
    case "effects":
      return undefined;
    default:
      return refuseRow(row);
  }
}

function blowAside(play: Play<EtherWorld>, { trip, crossing, occasion }: Gust, dice: string): void {
  const rounds = play.roll({ ...occasion(Purposes.CYCLONE_ROUNDS), dice });
  const bearing = rollAmong(play, occasion(Purposes.CYCLONE_BEARING), COMPASS);
  const how = `blown ${grouped(rounds * BLOWN_FEET_PER_ROUND)} feet ${bearing}`;
  play.emit(PartyStrayed.make({ ...aboutTrip(play.world, trip), how }));
  play.emit(TripDelayed.make({ ...aboutTrip(play.world, trip), seconds: rounds * MINUTE, checks: 1 }));
  play.passTime([trip.party], play.time + rounds * MINUTE);
  checkOnTheWay(play, trip, `cyclone-${crossing}`);
}

function holdsAgainstStorm(play: Play<EtherWorld>, { trip, occasion }: Gust): boolean {
  const party = findParty(play.world, trip.party);
  const saved = leaderSaves(play, party, occasion(Purposes.CYCLONE_SAVE));
  play.emit(
    StormFaced.make({ ...aboutTrip(play.world, trip), leader: refTo(leaderOf(play.world, party)), saved }),
  );
  return saved;
}

function becomeLost(
  play: Play<EtherWorld>,
  gust: Gust,
  dice: string,
  ends: "another-plane" | "astral",
): Upset {
  const days = play.roll({ ...gust.occasion(LOST_DAYS), dice });
  const end = ends === "astral" ? findPlane(play.world, ASTRAL) : rollAnotherPlane(play, gust);
  const lost = { since: play.time, durationSeconds: days * DAY, endsOn: refTo(end), turnsBack: false };
  play.emit(PartyLost.make({ ...aboutTrip(play.world, gust.trip), ...lost }));
  return "lost";
}

function rollAnotherPlane(play: Play<EtherWorld>, { trip, occasion }: Gust): Plane {
  const { world } = play;
  const barred = [
    trip.from,
    trip.through,
    trip.to,
    trip.course.to,
    passageOf(world, trip.party).dry && WATER,
  ];
  const others = neighboursOf(world, findPlane(world, ETHEREAL)).filter(({ id }) => !barred.includes(id));
  return rollAmong(play, occasion(Purposes.CYCLONE_DESTINATION), others);
}
