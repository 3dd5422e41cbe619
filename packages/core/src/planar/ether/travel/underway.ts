import type { Play } from "../../../engine/play/play.ts";
import { check, inHundred, inThousand, type Odds } from "../../../engine/play/rolls.ts";
import { meet } from "../../../tabletop/encounters/meeting.ts";
import { ENCOUNTER_CHECK } from "../../../tabletop/encounters/purposes.ts";
import { TWENTY_ON_D20 } from "../../../tabletop/encounters/realm.ts";
import { findParty } from "../../../tabletop/roster/roster.ts";
import { refTo } from "../../../text/names.ts";
import { findPlane } from "../../foundation/planes/planes.ts";
import { TripDiverted, TripTimed } from "../../foundation/trips/events.ts";
import { aboutTrip, subjectOf, type Trip } from "../../foundation/trips/trips.ts";
import { chancePerTenMiles, mediumOf, settingOf } from "../encounters/ground.ts";
import { INNER_REALM } from "../encounters/realm.ts";
import { type EtherWorld, isInSpace, type Leg, type Passage, passageOf } from "../ether.ts";
import { FEET_PER_MILE, secondsFor, toHundredths } from "../measures.ts";
import { distorted, risksAt, rollErrors } from "./distortion.ts";
import { CourseRolled, LegEnded, MilesCovered, PartyStrayed } from "./events.ts";
import { ATMOSPHERE_MILES, chanceOfBadHeading, describeMiss, rollMiss } from "./space.ts";

const FEET_PER_CHECK = 10 * FEET_PER_MILE;

/** A leg on a world is checked by the mile. Space, and a trip of no stated length, get the Guide's three checks. */
export function isCheckedByTheMile({ leg, mode }: Passage): boolean {
  return leg !== null && !isInSpace(mode);
}

/** In space the stars are in plain sight, so only the heading can be wrong. */
export function plotCourse(play: Play<EtherWorld>, trip: Trip): void {
  const { leg, mode } = passageOf(play.world, trip.party);
  if (!leg) return;
  const errors = isInSpace(mode)
    ? { distance: 0, speed: 0 }
    : rollErrors(play, subjectOf(play.world, trip), risksAt(leg.feetPerMinute, leg.navigatorTrips));
  const truth = distorted(leg, errors);
  play.emit(CourseRolled.make({ ...aboutTrip(play.world, trip), truth, errors }));
  play.emit(TripTimed.make({ ...aboutTrip(play.world, trip), seconds: secondsFor(truth) }));
}

/** Makes the check that ends the nth ten miles, and says whether the leg was long enough to have one. */
export function checkTenMiles(play: Play<EtherWorld>, trip: Trip, count: number): boolean {
  const passage = passageOf(play.world, trip.party);
  const share = (count * FEET_PER_CHECK - passage.uncheckedFeet) / trueFeetOf(passage);
  if (share > 1) return false;
  checkOnTheWay(play, trip, `mile-${10 * count}`, { share });
  return true;
}

/**
 * The party stops, and its clock moves, only if something is met: the passing of time is open to the players, and
 * a tick for each ten miles would tell them the true distance. `share` is how far along the leg the check falls.
 */
export function checkOnTheWay(
  play: Play<EtherWorld>,
  trip: Trip,
  which: string,
  { share = 0, odds = usualOdds(play.world, trip) }: { readonly share?: number; readonly odds?: Odds } = {},
): void {
  if (!check(play, { subject: subjectOf(play.world, trip), purpose: ENCOUNTER_CHECK, which }, odds)) return;
  if (share > passageOf(play.world, trip.party).shareCovered) cover(play, trip, share);
  const party = findParty(play.world, trip.party);
  const setting = settingOf(play.world, mediumOf(play.world, party));
  meet(play, INNER_REALM, { id: `${trip.id}/${which}`, party, setting });
}

/** What is left of ten miles counts toward the next leg, or is checked in proportion if the party leaves the plane. */
export function endLeg(play: Play<EtherWorld>, trip: Trip): void {
  const passage = passageOf(play.world, trip.party);
  const { leg, mode } = passage;
  if (!leg) return;
  const leftOverFeet = isInSpace(mode) ? 0 : (passage.uncheckedFeet + trueFeetOf(passage)) % FEET_PER_CHECK;
  cover(play, trip, 1, leftOverFeet);
  const believed = { miles: leg.miles, feetPerMinute: leg.feetPerMinute };
  play.emit(LegEnded.make({ ...aboutTrip(play.world, trip), believed }));
  if (isInSpace(mode)) testHeading(play, trip, leg);

  const tenths = Math.round((10 * chanceOn(play.world, trip) * leftOverFeet) / FEET_PER_CHECK);
  if (trip.to !== trip.through && tenths > 0)
    checkOnTheWay(play, trip, "last-miles", { odds: inThousand(tenths) });
}

/** A party that misses a world altogether is still in space. */
function testHeading(play: Play<EtherWorld>, trip: Trip, { miles, navigatorTrips }: Leg): void {
  const miss = rollMiss(play, subjectOf(play.world, trip), miles, chanceOfBadHeading(navigatorTrips));
  if (!miss) return;
  play.emit(PartyStrayed.make({ ...aboutTrip(play.world, trip), how: describeMiss(miss) }));
  if (miss.wideMiles <= ATMOSPHERE_MILES || trip.to === trip.through) return;
  play.emit(
    TripDiverted.make({ ...aboutTrip(play.world, trip), to: refTo(findPlane(play.world, trip.through)) }),
  );
}

function cover(play: Play<EtherWorld>, trip: Trip, share: number, uncheckedFeet?: number): void {
  const { leg, truth, shareCovered } = passageOf(play.world, trip.party);
  if (!leg || !truth) return;
  play.passTime([trip.party], trip.course.arrivesAt - Math.round((1 - share) * secondsFor(truth)));
  const stretchOf = (miles: number): number =>
    toHundredths(toHundredths(share * miles) - toHundredths(shareCovered * miles));
  play.emit(
    MilesCovered.make({
      ...aboutTrip(play.world, trip),
      share,
      believedMiles: stretchOf(leg.miles),
      trueMiles: stretchOf(truth.miles),
      milesOut: toHundredths(share * truth.miles),
      ...(uncheckedFeet !== undefined && { uncheckedFeet }),
    }),
  );
}

function usualOdds(world: EtherWorld, trip: Trip): Odds {
  return isCheckedByTheMile(passageOf(world, trip.party)) ? inHundred(chanceOn(world, trip)) : TWENTY_ON_D20;
}

function chanceOn(world: EtherWorld, trip: Trip): number {
  return chancePerTenMiles(world, mediumOf(world, findParty(world, trip.party)));
}

function trueFeetOf({ truth }: Passage): number {
  return Math.round((truth?.miles ?? 0) * FEET_PER_MILE);
}
