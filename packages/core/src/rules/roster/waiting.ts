import { DAY, formatDate } from "../../base/game-time.ts";
import { type Ref, refTo } from "../../base/names.ts";
import { refuse } from "../../base/refusal.ts";
import { commandLine } from "../../base/words.ts";
import type { Play } from "../../play/play.ts";
import { clockOf } from "../../play/world.ts";
import { PartyWaited } from "./events.ts";
import { partyDoes, partyIs } from "./party-words.ts";
import type { RosterWorld } from "./roster.ts";

const MAX_STEP = 3650 * DAY;

export function waitUntil(
  play: Play<RosterWorld>,
  party: Ref,
  until: number,
  isInterrupted?: () => boolean,
): void {
  const clock = clockOf(play.world, party.id);
  if (until < clock) {
    const dates = `${partyIs(party)} at ${formatDate(clock, play.world.calendar)}, and cannot go back to ${formatDate(until, play.world.calendar)}.`;
    refuse(`${dates} To take back a mistake, use "undo" or "amend".`);
  }
  wait(play, [party.id], until, isInterrupted);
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
  const fix = commandLine(["silvercord", "advance", "--party", other.name, "--to", later ?? ""]);
  refuse(
    `${partyDoes(party, "have", "has")} reached ${later}, and cannot go back to ${earlier}. ${advice ?? `First run: ${fix}`}`,
  );
}

/** Lets time pass at the DM's word. */
export function wait(
  play: Play<RosterWorld>,
  parties: readonly string[],
  until: number,
  isInterrupted?: () => boolean,
): void {
  refuseLongStep(until - play.world.now);
  play.passTime(parties, until, isInterrupted);
}

export function refuseLongStep(seconds: number): void {
  if (seconds > MAX_STEP) refuse("Time can move at most 3,650 days in one step.", "too-large");
}
