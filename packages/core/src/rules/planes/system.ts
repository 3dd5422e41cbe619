import { on } from "../../log/fact.ts";
import { type RuleSystem, standingsOf } from "../../play/rule-system.ts";
import { changed } from "../changed.ts";
import { PlaneAdded, PlaneChanged, PlaneClosed, planeCommands } from "./commands.ts";
import { findPlane, type PlanesWorld } from "./planes.ts";
import { planeQueries } from "./queries.ts";

export const planes: RuleSystem<PlanesWorld> = {
  commands: planeCommands,
  queries: planeQueries,
  events: [PlaneAdded, PlaneChanged, PlaneClosed],
  evolve: [
    on(PlaneAdded, (world, plane) => ({ planes: [...world.planes, plane] })),
    on(PlaneChanged, (world, plane) => ({ planes: changed(world.planes, plane.id, () => plane) })),
    on(PlaneClosed, (world, { plane, closed }) => ({
      planes: changed(world.planes, plane.id, () => ({ closed })),
    })),
  ],
  standings: (world) =>
    world.planes.flatMap((plane) =>
      standingsOf(plane, {
        family: plane.family,
        "other names": plane.aliases.join(", "),
        description: plane.about,
        touches: plane.touches?.map((id) => findPlane(world, id).name).join(", "),
        "way in": plane.closed ? "closed" : undefined,
      }),
    ),
};
