import { on } from "../../../engine/log/fact.ts";
import { attributesOf, type RuleSystem } from "../../../engine/rule-system.ts";
import { changed } from "../../../engine/world/lists.ts";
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
  attributes: (world) =>
    world.planes.flatMap((plane) =>
      attributesOf(plane, {
        family: plane.family,
        "other names": plane.aliases.join(", "),
        description: plane.about,
        touches: plane.touches?.map((id) => findPlane(world, id).name).join(", "),
        "way in": plane.closed ? "closed" : undefined,
      }),
    ),
};
