import { implies, on } from "../../engine/log/evolve.ts";
import { upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { type Attribute, attributesOf } from "../../engine/timelines/attributes.ts";
import { without } from "../../engine/world/lists.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import { CreatureChanged } from "../bestiary/system.ts";
import { EffectsMet } from "../encounters/encounters.ts";
import { fights } from "../fights/system.ts";
import { PartySplit } from "../roster/events.ts";
import { PartyEnded, PartyMoved } from "../roster/implied.ts";
import { onTheClock } from "../roster/own-time.ts";
import { RESTRAINTS } from "../roster/restraints.ts";
import { findParty } from "../roster/roster.ts";
import { PARTY_VIEWS } from "../roster/view.ts";
import { spoils } from "../spoils/system.ts";
import { dmTables } from "../tables/system.ts";
import { HAPPENINGS } from "../waiting/happenings.ts";
import { PLAYS_EFFECTS } from "./befalling.ts";
import { DamageNoted, EffectPassedOver, PartyStruck } from "./events.ts";
import {
  describeHoldup,
  EffectsSlice,
  HELD_UP,
  HoldupEnded,
  type HoldupsWorld,
  holdupOf,
  holdupsDue,
  holdupView,
  PartyHeldUp,
} from "./holdups.ts";
import { followRenaming, rowsNaming } from "./names.ts";
import { playEffects } from "./playing.ts";
import * as Purposes from "./purposes.ts";
import type { EffectsWorld } from "./stroke.ts";

/** What the rows of tables do to a party. */
export const effects: RuleSystem<EffectsWorld> = {
  name: "effects",
  needs: [fights, spoils, dmTables],
  slice: defineSlice(EffectsSlice, {
    version: 1,
    initial: { holdups: [], timesStruck: 0 },
    forPlayers: (world, knows) => ({ holdups: world.holdups.filter(({ party }) => knows(party)) }),
  }),
  events: [PartyHeldUp, HoldupEnded, DamageNoted, EffectPassedOver],
  evolve: [
    on(PartyHeldUp, (world, { party: { id: party }, why, seconds: lived }) => {
      const seconds = onTheClock(world, party, lived);
      const clock = clockOf(world, party);
      const before = holdupOf(world, party) ?? { party, why, until: clock, seconds: 0 };
      const holdup = {
        ...before,
        ...(why === "lost" && { why }),
        until: Math.max(before.until, clock) + seconds,
        seconds: before.seconds + seconds,
      };
      return { holdups: [...freeing(world, party).holdups, holdup] };
    }),
    on(HoldupEnded, (world, { party }) => freeing(world, party.id)),
    on(PartyMoved, (world, { party }) => freeing(world, party)),
    on(PartyEnded, (world, { party }) => freeing(world, party)),
    on(PartySplit, (world, { from, party, plane }) => {
      const holdup = holdupOf(world, from.id);
      const hasLeft = world.parties.some((each) => each.id === from.id && each.plane !== plane.id);
      return holdup && !hasLeft ? { holdups: [...world.holdups, { ...holdup, party: party.id }] } : {};
    }),
    implies(EffectsMet, (_world, { party }) => [PartyStruck.make({ party: party.id })]),
    on(PartyStruck, ({ timesStruck }) => ({ timesStruck: timesStruck + 1 })),
  ],
  react: [upon(CreatureChanged, (play, { name }) => followRenaming(play, "encounter", name))],
  purposes: Object.values(Purposes),
  due: holdupsDue,
  hooks: [
    PLAYS_EFFECTS.provide({ play: playEffects }),
    RESTRAINTS.provide(HELD_UP),
    PARTY_VIEWS.provide(holdupView),
    USES.provide({ of: rowsNaming }),
    HAPPENINGS.provide({
      hasStruck: (before: HoldupsWorld, after: HoldupsWorld) => after.timesStruck > before.timesStruck,
    }),
  ],
  attributes,
  playersAttributes: attributes,
};

function freeing({ holdups }: HoldupsWorld, id: string): Pick<HoldupsWorld, "holdups"> {
  return { holdups: without(holdups, ({ party }) => party === id) };
}

function attributes(world: HoldupsWorld): Attribute[] {
  return world.holdups.flatMap((holdup) =>
    attributesOf(findParty(world, holdup.party), { "held up": describeHoldup(world, holdup) }),
  );
}
