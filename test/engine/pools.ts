import {
  defineCommand,
  defineEvent,
  defineSlice,
  on,
  type Play,
  type Purpose,
  type RuleSystem,
  rollsUnder,
} from "@silvercord/core/engine";
import { ASTRAL } from "@silvercord/core/planar";
import { findParty, followParty, partyField, type RosterWorld, roster } from "@silvercord/core/tabletop";
import { Ref, refTo, refuse } from "@silvercord/core/text";
import * as Schema from "effect/Schema";

const POOL_CHECK: Purpose = { name: "pool-check", about: "Gazing into a colour pool" };

const PoolsSlice = Schema.Struct({ clearPools: Schema.Int });
type PoolsWorld = RosterWorld & typeof PoolsSlice.Type;

const PoolGazed = defineEvent("PoolGazed", Schema.Struct({ party: Ref, clear: Schema.Boolean }), {
  tell: ({ party, clear }) => `${party.name}: the pool ${clear ? "clears" : "stays clouded"}`,
});

const gaze = defineCommand({
  name: "pool gaze",
  summary: "Have a party look into a colour pool",
  role: "dm",
  positionals: ["party"],
  fields: { party: partyField("Which party") },
  applies: (world: PoolsWorld, id) => findParty(world, id).plane === ASTRAL,
  run(play: Play<PoolsWorld>, { party: id }) {
    const party = followParty(play, id);
    if (party.plane !== ASTRAL) refuse("Colour pools are found only on the Astral.");
    const clear = rollsUnder(play, { subject: { id: play.newId("pool"), party }, purpose: POOL_CHECK }, 25);
    play.emit(PoolGazed.make({ party: refTo(party), clear }));
  },
});

export const pools: RuleSystem<PoolsWorld> = {
  name: "colour pools",
  needs: [roster],
  slice: defineSlice(PoolsSlice, { version: 1, initial: { clearPools: 0 } }),
  events: [PoolGazed],
  evolve: [on(PoolGazed, (world, { clear }) => ({ clearPools: world.clearPools + Number(clear) }))],
  commands: [gaze],
  purposes: [POOL_CHECK],
};
