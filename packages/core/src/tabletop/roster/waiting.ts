import type { Play } from "../../engine/play/play.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { DAY, formatDate } from "../../engine/time/game-time.ts";
import { type Ref, refTo } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { PartyWaited } from "./events.ts";
import { partyDoes, partyIs } from "./party-words.ts";
import { type Character, partyOf, type RosterWorld } from "./roster.ts";

const MAX_STEP = 3650 * DAY;

export function waitUntil(play: Play<RosterWorld>, party: Ref, until: number): void {
  refuseImpossibleStep(play.world, party, until);
  play.passTime([party.id], until);
  play.emit(PartyWaited.make({ party: refTo(party), until: clockOf(play.world, party.id) }));
}

/** Brings a party up to another's date, and tells what follows on that date. */
export function waitFor(play: Play<RosterWorld>, party: Ref, other: Ref): void {
  refuseIfAhead(play.world, party, other);
  const until = clockOf(play.world, other.id);
  if (clockOf(play.world, party.id) < until) waitUntil(play, party, until);
  play.follow(other.id);
}

export function refuseIfAhead(world: RosterWorld, party: Ref, other: Ref, advice?: string): void {
  const [own, theirs] = [clockOf(world, party.id), clockOf(world, other.id)];
  if (own <= theirs) return;
  const [later, earlier] = [own, theirs].map((clock) => formatDate(clock, world.calendar));
  const cause = `${partyDoes(party, "have", "has")} reached ${later}, and cannot go back to ${earlier}.`;
  refuse(
    advice
      ? `${cause} ${advice}`
      : withRemedy(cause, "First run", "advance", "--party", other.name, "--to", later ?? ""),
  );
}

/** Lets time pass at the DM's word. */
export function wait(play: Play<RosterWorld>, parties: readonly string[], until: number): void {
  refuseLongStep(until - play.world.now);
  play.passTime(parties, until);
}

/** One character cannot be reached, or hand anything over, on a date that they have already left behind. */
export function refuseReachingBack(world: RosterWorld, later: Character, earlier: Character): void {
  const [own, theirs] = [later, earlier].map(({ id }) => partyOf(world, id));
  if (own && theirs) refuseIfAhead(world, own, theirs);
}

/** A step of a party's clock, or without one of the campaign's now, goes forward and not too far. */
export function refuseImpossibleStep(world: RosterWorld, party: Ref | undefined, until: number): void {
  const clock = clockOf(world, party?.id);
  if (until < clock) {
    const [from, to] = [clock, until].map((time) => formatDate(time, world.calendar));
    refuse(
      `${party ? partyIs(party) : "The campaign is"} at ${from}, and cannot go back to ${to}. To take back a mistake, use "undo" or "amend".`,
    );
  }
  refuseLongStep(until - world.now);
}

export function refuseLongStep(seconds: number): void {
  if (seconds > MAX_STEP) refuse("Time can move at most 3,650 days in one step.", "too-large");
}
