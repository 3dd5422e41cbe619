import { type Evolver, on } from "../../engine/log/fact.ts";
import { attributesOf, type RuleSystem } from "../../engine/rule-system.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { changed } from "../../engine/world/lists.ts";
import { TimePassed } from "../../engine/world/world.ts";
import { lookUp } from "../../text/names.ts";
import { findPlane } from "../foundation/planes/planes.ts";
import { isForgotten, without } from "../foundation/sites/happenings.ts";
import { describeWard, lookUpWard } from "./chart.ts";
import { wardCommands } from "./commands.ts";
import * as Events from "./events.ts";
import { CLOSERS, describeHole } from "./kinds.ts";
import { wardsDue } from "./opening.ts";
import { holeCommands } from "./passing.ts";
import * as Purposes from "./purposes.ts";
import { canBeMet, findWard, type WardsWorld } from "./wards.ts";

const evolve: readonly Evolver<WardsWorld>[] = [
  on(Events.WardLaid, ({ wards }, ward) => ({
    wards: lookUp(wards, ward.id) ? changed(wards, ward.id, () => ward) : [...wards, ward],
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
  on(TimePassed, ({ holes }, { to }) => ({
    holes: without(holes, ({ closesAt }) => isForgotten(closesAt, to)),
  })),
];

export const wards: RuleSystem<WardsWorld> = {
  commands: [...wardCommands, ...holeCommands],
  queries: [lookUpWard],
  events: Object.values(Events),
  evolve,
  purposes: Object.values(Purposes),
  tables: Object.values(CLOSERS),
  due: wardsDue,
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
