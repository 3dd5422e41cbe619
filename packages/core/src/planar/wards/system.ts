import { type Evolver, on } from "../../engine/log/evolve.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { TimePassed } from "../../engine/time/clocks.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { attributesOf } from "../../engine/timelines/attributes.ts";
import { changed, without } from "../../engine/world/lists.ts";
import { defineSlice } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import { charts } from "../../tabletop/charts/charts.ts";
import { PARTY_VIEWS } from "../../tabletop/roster/view.ts";
import { HAPPENINGS } from "../../tabletop/waiting/happenings.ts";
import { lookUp } from "../../text/names.ts";
import { PlaneRemoved } from "../foundation/planes/events.ts";
import { findPlane } from "../foundation/planes/planes.ts";
import { isForgotten } from "../foundation/sites/daily-checks.ts";
import { sites } from "../foundation/sites/system.ts";
import { SITE_VIEWS } from "../foundation/sites/view.ts";
import { describeWard, lookUpWard } from "./chart.ts";
import { wardCommands } from "./commands.ts";
import * as Events from "./events.ts";
import { CLOSERS, describeHole } from "./kinds.ts";
import { holeHappenings, wardsDue } from "./opening.ts";
import { holeCommands } from "./passing.ts";
import * as Purposes from "./purposes.ts";
import { partyHolesView, wardsView } from "./view.ts";
import { closersDue } from "./visitors.ts";
import { canBeMet, findWard, WardsSlice, type WardsWorld } from "./wards.ts";

const evolve: readonly Evolver<WardsWorld>[] = [
  on(Events.WardLaid, ({ wards }, { unset: _, ...ward }) => ({
    wards: lookUp(wards, ward.id)
      ? wards.map((each) => (each.id === ward.id ? ward : each))
      : [...wards, ward],
  })),
  on(Events.WardLifted, ({ wards, holes }, { ward }) => ({
    wards: without(wards, ({ id }) => id === ward.id),
    holes: without(holes, (hole) => hole.ward === ward.id),
  })),
  on(Events.WardsChecked, (_world, { at }) => ({ wardsCheckedAt: at })),
  on(Events.HoleOpened, ({ holes }, { ward, to, ...hole }) => ({
    holes: [...holes, { ...hole, ward: ward.id, to: to.id }],
  })),
  on(Events.HoleClosed, ({ holes }, { hole, at }) => ({
    holes: changed(holes, hole, () => ({ closesAt: at })),
  })),
  on(Events.CloserCame, ({ holes }, { hole }) => ({
    holes: changed(holes, hole, () => ({ closerCame: true })),
  })),
  on(PlaneRemoved, ({ holes }, { plane }) => ({ holes: without(holes, ({ to }) => to === plane.id) })),
  on(TimePassed, ({ holes }, { to }) => ({
    holes: without(holes, ({ closesAt }) => isForgotten(closesAt, to)),
  })),
];

export const wards: RuleSystem<WardsWorld> = {
  name: "wards",
  needs: [sites, charts],
  slice: defineSlice(WardsSlice, { version: 1, initial: { wards: [], wardsCheckedAt: 0, holes: [] } }),
  commands: [...wardCommands, ...holeCommands],
  queries: [lookUpWard],
  events: Object.values(Events),
  evolve,
  purposes: Object.values(Purposes),
  tables: Object.values(CLOSERS),
  due: (world) => [...wardsDue(world), ...closersDue(world)],
  hooks: [
    HAPPENINGS.provide({
      called: "a hole",
      after: holeHappenings,
      areCheckedDaily: (world: WardsWorld) => world.wards.length > 0,
    }),
    USES.provide({ of: uses }),
    PARTY_VIEWS.provide(partyHolesView),
    SITE_VIEWS.provide({
      show: (world: WardsWorld, { id }) => ({
        isListedElsewhere: world.wards.some(({ site }) => site === id),
      }),
    }),
  ],
  view: wardsView,
  attributes: (world) => [
    ...world.wards.flatMap((ward) => attributesOf(ward, { ward: describeWard(ward), name: ward.name })),
    ...world.holes
      .filter((hole) => canBeMet(world, hole))
      .flatMap((hole) =>
        attributesOf(
          { id: hole.id, name: findWard(world, hole.ward).name },
          {
            hole: describeHole(
              { ...hole, to: findPlane(world, hole.to) },
              `on ${formatDate(hole.opensAt, world.calendar)}`,
            ),
          },
        ),
      ),
  ],
};

function uses(world: WardsWorld, id: string): string[] {
  return [
    ...world.wards.filter(({ site }) => site === id).map(({ name }) => `The ward ${name} is part of it`),
    ...world.holes
      .filter((hole) => hole.to === id && canBeMet(world, hole))
      .map(({ ward }) => `A hole at ${findWard(world, ward).name} leads there`),
  ];
}
