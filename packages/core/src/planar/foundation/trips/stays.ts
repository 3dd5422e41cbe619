import * as Schema from "effect/Schema";
import { defineEvent } from "../../../engine/log/fact.ts";
import type { Due, RuleSystem } from "../../../engine/rule-system.ts";
import { clockOf } from "../../../engine/world/world.ts";
import { checkForEncounter } from "../../../tabletop/encounters/meeting.ts";
import { groundOf, type Realm, realmOf } from "../../../tabletop/encounters/realm.ts";
import { livingMembersOf, type Party } from "../../../tabletop/roster/roster.ts";
import { type TripsWorld, tripOf } from "./trips.ts";

export const StayChecked = defineEvent(
  "StayChecked",
  Schema.Struct({ party: Schema.String, at: Schema.Int }),
  {
    hidden: true,
  },
);

/** Encounter checks for parties that are not on a trip, on planes that check by the clock. */
export function staysIn<W extends TripsWorld>(
  realms: readonly Realm<W>[],
  isOutOfReach: (world: W, party: Party) => boolean,
): RuleSystem<W> {
  return {
    events: [StayChecked],
    due: (world) =>
      world.parties.flatMap((party) =>
        tripOf(world, party.id) || isOutOfReach(world, party)
          ? []
          : nextCheck(world, realmOf(realms, world, party), party),
      ),
  };
}

function nextCheck<W extends TripsWorld>(world: W, realm: Realm<W>, party: Party): Due<W>[] {
  const { intervalSeconds, odds } = groundOf(realm, world, party);
  if (intervalSeconds === undefined || odds.value === 0 || livingMembersOf(world, party).length === 0)
    return [];
  // Time that passed before the plane had any checks is not made up for.
  const intervals = Math.max(1, Math.ceil((clockOf(world, party.id) - party.since) / intervalSeconds));
  const at = party.since + intervals * intervalSeconds;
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
