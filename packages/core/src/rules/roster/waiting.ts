import { DAY, formatDate } from "../../base/game-time.ts";
import { type Ref, refTo } from "../../base/names.ts";
import { refuse } from "../../base/refusal.ts";
import type { Play } from "../../play/play.ts";
import { clockOf } from "../../play/world.ts";
import { PartyWaited } from "./events.ts";
import { partyIs } from "./party-words.ts";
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
