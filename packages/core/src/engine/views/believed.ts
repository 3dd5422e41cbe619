import { asBelieved } from "../../tabletop/items/items.ts";
import type { World } from "../../world.ts";
import { isAtLeast, type Role } from "../campaign/roles.ts";

/** Players are answered from a world in which each item is what they take it for. */
export function asBelievedBy(world: World, role: Role): World {
  const secrets = new Set(world.items.flatMap(({ id, believed }) => (believed ? [id] : [])));
  if (isAtLeast(role, "dm") || secrets.size === 0) return world;
  return {
    ...world,
    items: world.items.map(asBelieved),
    liftedCurses: world.liftedCurses.filter((id) => !secrets.has(id)),
  };
}
