import { flag } from "../../../engine/catalogue/fields.ts";
import type { Play } from "../../../engine/play/play.ts";
import { type Reactor, upon } from "../../../engine/play/play.ts";
import { refuseIfHelpless } from "../../../tabletop/conditions/conditions.ts";
import { endHoldup, holdupOf } from "../../../tabletop/effects/holdups.ts";
import { encounterOf } from "../../../tabletop/encounters/encounters.ts";
import { leaveEncounter } from "../../../tabletop/encounters/meeting.ts";
import { theParty } from "../../../tabletop/roster/party-words.ts";
import { refuseUnlessFreeTo } from "../../../tabletop/roster/restraints.ts";
import { followParty, leaderOf, type Party } from "../../../tabletop/roster/roster.ts";
import { type Ref, refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { planeAsKnownTo } from "../planes/discovery.ts";
import { findPlane, planeOf } from "../planes/planes.ts";
import { TripCompleted, TripDelayed, TripPaused, TripResumed, TripStarted } from "./events.ts";
import { refuseIfStranded } from "./stranding.ts";
import {
  aboutTrip,
  needTrip,
  type Progress,
  refuseIfTravelling,
  type Trip,
  type TripsWorld,
  tripOf,
} from "./trips.ts";

/**
 * A trip's rules as named stages. Each plays its part and names the next, or nothing once the trip has ended.
 * One that names itself is played again with the next `step`. A paused trip is stored with a stage's name.
 */
export type Procedure<W, Stage extends string> = Readonly<
  Record<Stage, (play: Play<W>, trip: Trip, step: number) => Stage | undefined>
>;

export const autoField = flag("Roll through encounters without pausing");

export const DEPARTURE: Progress = { stage: "departure", step: 1 };

/** Finds a party that is fit to set out, and tells what follows on its clock. */
export function followReadyParty(play: Play<TripsWorld>, id: string): Party {
  const party = followParty(play, id);
  refuseUnlessFitToGo(play.world, party);
  refuseIfTravelling(play.world, party);
  refuseIfStranded(party);
  const leader = leaderOf(play.world, party);
  if (leader.status !== "alive") {
    const others = `or name another leader with "party set --leader"`;
    refuse(`${leader.name}, who leads ${theParty(party)}, is ${leader.status}. Use "revive", ${others}.`);
  }
  return party;
}

/** What stops a party from starting a trip also stops it from taking one on. */
export function refuseUnlessFitToGo(world: TripsWorld, party: Party): void {
  refuseUnlessFreeTo(world, party, "set-out");
  refuseIfHelpless(world, leaderOf(world, party), "lead");
}

export function startTrip(
  play: Play<TripsWorld>,
  party: Ref,
  { through, to, ...how }: Pick<Trip, "through" | "to" | "method" | "crossings"> & { readonly site?: string },
): Trip {
  leaveEncounter(play, party.id);
  play.emit(
    TripStarted.make({
      trip: play.newId("trip"),
      party: refTo(party),
      through: refTo(findPlane(play.world, through)),
      from: refTo(planeOf(play.world, party)),
      to: planeAsKnownTo(play.world, party, to),
      ...how,
    }),
  );
  return needTrip(play.world, party);
}

/** Takes a trip on from some point, until it ends or an encounter pauses it. */
export function runTrip<W extends TripsWorld>(
  play: Play<W>,
  procedure: Procedure<W, string>,
  { party, at, auto }: { readonly party: Ref; readonly at: Progress; readonly auto: boolean },
): void {
  let { stage, step } = at;
  for (let trip = tripOf(play.world, party.id); trip; trip = tripOf(play.world, party.id)) {
    if (encounterOf(play.world, party.id) && !auto) {
      play.emit(TripPaused.make({ ...aboutTrip(play.world, trip), resumesAt: { stage, step } }));
      return;
    }
    leaveEncounter(play, party.id);
    const playStage =
      procedure[stage] ?? refuse(`This trip paused under other rules. End it with "party set --plane".`);
    // An effect can throw the party off its trip while time passes.
    const isOver = (): boolean => tripOf(play.world, party.id) === undefined;
    const next = play.step(() => {
      loseTimeOwed(play, party);
      return playStage(play, needTrip(play.world, party), step);
    }, isOver);
    if (next === undefined) return;
    [stage, step] = [next, next === stage ? step + 1 : 1];
  }
}

/** Time that effects have cost a party is lost between the stages of its trip. More that is lost meanwhile overlaps it. */
function loseTimeOwed(play: Play<TripsWorld>, party: Ref): void {
  const holdup = holdupOf(play.world, party.id);
  if (!holdup) return;
  const { seconds } = holdup;
  play.emit(TripDelayed.make({ ...aboutTrip(play.world, needTrip(play.world, party)), seconds, checks: 0 }));
  play.passTime([party.id], play.time + seconds);
  endHoldup(play, party.id);
}

/** A rule system's answer to `continue`: it takes on the trips that are made by its own methods. */
export function resuming<W extends TripsWorld>(
  methods: readonly string[],
  procedure: Procedure<W, string>,
): Reactor<W> {
  return upon(TripResumed, (play: Play<W>, resumed) => {
    const trip = tripOf(play.world, resumed.party.id);
    if (trip && methods.includes(trip.method)) runTrip(play, procedure, resumed);
  });
}

/** Spreads checks evenly over what is left of a trip: this moves on to the first of so many. */
export function passToNextCheck(play: Play<TripsWorld>, trip: Trip, checksLeft: number): void {
  play.passTime([trip.party], play.time + Math.floor((trip.course.arrivesAt - play.time) / (checksLeft + 1)));
}

/** Ends a trip where its course leads, or else `beside` that plane and still on the one that it crossed. */
export function completeTrip(play: Play<TripsWorld>, trip: Trip, end: "on" | "beside" = "on"): void {
  const through = refTo(findPlane(play.world, trip.through));
  const reached = refTo(findPlane(play.world, trip.course.to));
  const missed = trip.lost?.turnsBack ? "turned-back" : "off-course";
  play.emit(
    TripCompleted.make({
      ...aboutTrip(play.world, trip),
      through,
      outcome: reached.id === trip.to ? "arrived" : missed,
      ...(end === "on" ? { plane: reached } : { plane: through, beside: reached }),
    }),
  );
}
