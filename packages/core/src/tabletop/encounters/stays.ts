import * as Schema from "effect/Schema";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Due } from "../../engine/play/play.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { onTheClock } from "../roster/own-time.ts";
import { isFreeTo } from "../roster/restraints.ts";
import { livingMembersOf, type Party } from "../roster/roster.ts";
import type { EncountersWorld } from "./encounters.ts";
import { checkForEncounter } from "./meeting.ts";
import { groundOf, realmOf } from "./realm.ts";

export const StayChecked = defineEvent(
  "StayChecked",
  Schema.Struct({ party: Schema.String, at: Schema.Int }),
  {
    hidden: true,
  },
);

/** Encounter checks for parties that stay put, in places that check by the clock. */
export function staysDue(world: EncountersWorld): Due<EncountersWorld>[] {
  return world.parties.flatMap((party) => (isFreeTo(world, party, "be-met") ? nextCheck(world, party) : []));
}

function nextCheck(world: EncountersWorld, party: Party): Due<EncountersWorld>[] {
  const realm = realmOf(world, party);
  const { intervalSeconds, odds } = groundOf(realm, world, party);
  if (intervalSeconds === undefined || odds.value === 0 || livingMembersOf(world, party).length === 0)
    return [];
  // Time that passed before the plane had any checks is not made up for.
  const interval = onTheClock(world, party.id, intervalSeconds);
  const intervals = Math.max(1, Math.ceil((clockOf(world, party.id) - party.since) / interval));
  const at = party.since + intervals * interval;
  return [
    {
      at,
      party: party.id,
      happen(play) {
        play.follow(party.id);
        play.emit(StayChecked.make({ party: party.id, at }));
        checkForEncounter(play, realm, { of: party.id, which: `at-${at}`, party: party.id });
      },
    },
  ];
}
