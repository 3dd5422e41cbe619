import { type Evolver, implies, on } from "../../../engine/log/evolve.ts";
import { upon } from "../../../engine/play/play.ts";
import type { RuleSystem } from "../../../engine/rule-system.ts";
import { findTable } from "../../../engine/tables/tables.ts";
import { clockOf } from "../../../engine/time/clocks.ts";
import { attributesOf } from "../../../engine/timelines/attributes.ts";
import { defineSlice } from "../../../engine/world/slice.ts";
import { USES } from "../../../engine/world/uses.ts";
import { PartyStruck } from "../../../tabletop/effects/events.ts";
import { followRenaming } from "../../../tabletop/effects/names.ts";
import { THROWING } from "../../../tabletop/effects/on-parties.ts";
import type { EffectsWorld } from "../../../tabletop/effects/stroke.ts";
import { effects } from "../../../tabletop/effects/system.ts";
import { PartyFormed, PartySplit } from "../../../tabletop/roster/events.ts";
import { PartyEnded, PartyMoved } from "../../../tabletop/roster/implied.ts";
import { HAPPENINGS } from "../../../tabletop/waiting/happenings.ts";
import { PlaneChanged, PlaneRenamed } from "../planes/events.ts";
import { findPlane, thePlane } from "../planes/planes.ts";
import { sites } from "../sites/system.ts";
import { carryOff } from "../sites/visiting.ts";
import { HAZARD_CHECK, hazardsDue } from "./checks.ts";
import { listHazards, setHazard } from "./commands.ts";
import {
  describeChecks,
  type Hazard,
  HazardChecked,
  HazardRemoved,
  HazardSet,
  HazardStruck,
  HazardsSlice,
  type HazardsWorld,
} from "./hazards.ts";

const evolve: readonly Evolver<HazardsWorld>[] = [
  on(HazardSet, (world, set) => {
    const hazard = { ...set, plane: set.plane.id, table: set.table.id };
    return withHazards(world, [...world.hazards.filter(({ id }) => id !== set.id), hazard]);
  }),
  on(HazardRemoved, (world, { id }) =>
    withHazards(
      world,
      world.hazards.filter((each) => each.id !== id),
    ),
  ),
  on(HazardChecked, ({ exposures }, checked) => ({
    exposures: exposures.map((each) =>
      each.hazard === checked.hazard && each.party === checked.party ? checked : each,
    ),
  })),
  on(PartyMoved, (world) => exposed(world)),
  on(PartyEnded, (world) => exposed(world)),
  on(PartyFormed, (world) => exposed(world, ({ since }) => since)),
  on(PartySplit, (world, { from }) =>
    exposed(world, ({ since }, hazard) => sinceOf(world, hazard, from.id) ?? since),
  ),
  implies(HazardStruck, (_world, { party }) => [PartyStruck.make({ party: party.id })]),
];

/** A plane's hazards, and what the planes mean to the effects of any table. */
export const hazards: RuleSystem<HazardsWorld & EffectsWorld> = {
  name: "hazards",
  needs: [sites, effects],
  slice: defineSlice(HazardsSlice, { version: 1, initial: { hazards: [], exposures: [] } }),
  commands: [setHazard],
  queries: [listHazards],
  events: [HazardSet, HazardRemoved, HazardChecked, HazardStruck],
  evolve,
  purposes: [HAZARD_CHECK],
  due: hazardsDue,
  react: [
    upon(PlaneRenamed, (play, { name }) => followRenaming(play, "move", name)),
    upon(PlaneChanged, (play, { name }) => followRenaming(play, "move", name)),
  ],
  hooks: [
    THROWING.provide({
      destinations: ({ planes }: HazardsWorld, party) =>
        planes.filter(
          ({ id, family, secret, closed, touches }) =>
            id !== party.plane && family !== "demiplane" && !secret && !closed && touches?.length !== 0,
        ),
      carry: carryOff,
    }),
    HAPPENINGS.provide({ called: "a hazard" }),
    USES.provide({
      of: (world: HazardsWorld, id) =>
        world.hazards.flatMap(({ plane, table }) => [
          ...(plane === id ? [`It has the hazard ${findTable(world, table).name}`] : []),
          ...(table === id ? [`It is a hazard of ${thePlane(findPlane(world, plane))}`] : []),
        ]),
    }),
  ],
  attributes: (world) =>
    world.hazards.flatMap((hazard) =>
      attributesOf(findPlane(world, hazard.plane), { [`hazard ${hazard.table}`]: describeChecks(hazard) }),
    ),
};

function withHazards(world: HazardsWorld, hazards: readonly Hazard[]): Partial<HazardsWorld> {
  return { hazards, ...exposed({ ...world, hazards }) };
}

function sinceOf({ exposures }: HazardsWorld, hazard: string, party: string): number | undefined {
  return exposures.find((each) => each.hazard === hazard && each.party === party)?.since;
}

/** Pairs each party with the hazards of where it is. A pair that was there already keeps its time. */
function exposed(
  world: HazardsWorld,
  start = (party: HazardsWorld["parties"][number], _hazard: string): number => clockOf(world, party.id),
): Partial<HazardsWorld> {
  if (world.hazards.length + world.exposures.length === 0) return {};
  const exposures = world.hazards.flatMap(({ id: hazard, plane }) =>
    world.parties
      .filter((party) => party.plane === plane)
      .map((party) => ({
        hazard,
        party: party.id,
        since: sinceOf(world, hazard, party.id) ?? start(party, hazard),
      })),
  );
  return { exposures };
}
