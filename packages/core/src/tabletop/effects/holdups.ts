// A party that is delayed or lost. An effect never moves a clock itself, since it may strike while time is passing.

import * as Schema from "effect/Schema";
import { defineEvent, ownRule } from "../../engine/log/fact.ts";
import type { Due, Play } from "../../engine/play/play.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { formatDate, spokenDuration } from "../../engine/time/game-time.ts";
import { paragraph } from "../../text/display.ts";
import { Ref, refTo } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { capitalised } from "../../text/words.ts";
import { type EncountersWorld, hasEncounter } from "../encounters/encounters.ts";
import { livedUntil } from "../roster/own-time.ts";
import { partyDoes, partyIs } from "../roster/party-words.ts";
import { isFreeTo, type Restraint } from "../roster/restraints.ts";
import { findParty, type Party } from "../roster/roster.ts";
import type { PartyView } from "../roster/view.ts";
import { waitUntil } from "../roster/waiting.ts";
import { PartyHoldup, Plight } from "./state.ts";

export const Holdup = Schema.Struct({
  party: Schema.String,
  why: Plight,
  until: Schema.Int,
  /** All the time that it comes to, on the campaign's clock. */
  seconds: Schema.Int,
});
export type Holdup = typeof Holdup.Type;

export const EffectsSlice = Schema.Struct({
  holdups: Schema.Array(Holdup),
  /** It only ever grows, so that a wait can tell that something has struck. */
  timesStruck: Schema.Int,
});
export type HoldupsWorld = EncountersWorld & typeof EffectsSlice.Type;
type MaybeHeldUp = EncountersWorld & Partial<typeof EffectsSlice.Type>;

/** It adds to any time that the party has yet to lose. */
export const PartyHeldUp = defineEvent(
  "PartyHeldUp",
  Schema.Struct({ party: Ref, why: Plight, seconds: Schema.Int }),
  {
    tell: ({ party, why, seconds }) => ({
      text: `${partyIs(party)} ${why} for ${spokenDuration(seconds)}`,
      tone: why === "lost" ? "danger" : "notable",
    }),
    rule: ownRule("A party that is delayed or lost goes nowhere until that time has passed."),
  },
);

export const HoldupEnded = defineEvent("HoldupEnded", Schema.Struct({ party: Ref, why: Plight }), {
  tell: ({ party, why }) =>
    why === "lost" ? `${partyDoes(party, "find")} the way again` : `${partyIs(party)} no longer delayed`,
});

/** A game can have tables and trips without effects, and so without this slice. */
export function holdupOf({ holdups = [] }: MaybeHeldUp, party: string): Holdup | undefined {
  return holdups.find((each) => each.party === party);
}

export function endHoldup(play: Play<MaybeHeldUp>, party: string): void {
  const holdup = holdupOf(play.world, party);
  if (holdup) play.emit(HoldupEnded.make({ party: refTo(findParty(play.world, party)), why: holdup.why }));
}

/** Plays something for a party, and then lets any time that it has cost pass, unless the DM has more to run first. */
export function waitingOutHoldup(play: Play<MaybeHeldUp>, id: string, work: () => void): void {
  const before = holdupOf(play.world, id);
  play.step(work);
  const holdup = holdupOf(play.world, id);
  const party = play.world.parties.find((each) => each.id === id);
  if (!party || !holdup || holdup === before || hasEncounter(play.world, id)) return;
  if (isFreeTo(play.world, party, "go-about")) waitUntil(play, party, holdup.until);
}

/** Whatever has a party busy, such as a trip, settles for itself when the time is lost. */
function idleHoldupOf(world: HoldupsWorld, party: Party): Holdup | undefined {
  const holdup = holdupOf(world, party.id);
  return holdup && isFreeTo(world, party, "go-about") ? holdup : undefined;
}

export function holdupsDue(world: HoldupsWorld): Due<HoldupsWorld>[] {
  return world.holdups
    .filter(({ party }) => idleHoldupOf(world, findParty(world, party)))
    .map(({ party, until }) => ({
      at: until,
      party,
      happen(play) {
        play.follow(party);
        endHoldup(play, party);
      },
    }));
}

export const HELD_UP: Restraint = {
  bars: ["set-out", "cross"],
  holds: (world: HoldupsWorld, party) => (idleHoldupOf(world, party)?.until ?? 0) > clockOf(world, party.id),
  refuse(world: HoldupsWorld, party) {
    const { why, until = 0 } = holdupOf(world, party.id) ?? {};
    const date = formatDate(until, world.calendar);
    const words = ["advance", "--party", party.name, "--to", date];
    refuse({
      ...withRemedy(`${partyIs(party)} ${why} until ${date}.`, "Let that time pass with", ...words),
      resumedBy: { name: "advance", input: { party: party.id, to: date } },
    });
  },
};

export function describeHoldup(world: HoldupsWorld, { party, why, until }: Holdup): string {
  return `${why}, with ${spokenDuration(Math.max(0, livedUntil(world, party, until)))} to go`;
}

export const holdupView: PartyView = {
  fields: PartyHoldup.fields,
  show(world: HoldupsWorld, { id }) {
    const holdup = holdupOf(world, id);
    if (!holdup) return { state: {} };
    const description = describeHoldup(world, holdup);
    return {
      state: { heldUp: { why: holdup.why, description } },
      blocks: { way: [paragraph(capitalised(description), "notable")] },
      summary: description,
    };
  },
};
