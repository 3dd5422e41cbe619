import { inject } from "vitest";
import type { Role } from "../engine/campaign/roles.ts";
import { createEngine } from "../engine/create-engine.ts";
import type { Engine } from "../engine/engine.ts";
import { viewOf } from "../engine/views/view.ts";
import type { World } from "../engine/world/world.ts";
import type { State } from "../planar/state.ts";
import { PLANAR_SYSTEMS } from "../planar/systems.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** The name of a rule system to leave out, to show that the others do without it. */
    withoutSystem: string | undefined;
  }
}

/** The engine that the rules are tested on. */
export const ENGINE: Engine = createEngine(
  PLANAR_SYSTEMS.filter(({ name }) => name !== inject("withoutSystem")),
);

export function stateOf(world: World, role: Role): State {
  return viewOf(ENGINE, world, role).state;
}
