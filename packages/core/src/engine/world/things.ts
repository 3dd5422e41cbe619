import type { Named } from "../../text/names.ts";
import { defineHook, type Hook } from "./rules.ts";
import type { World } from "./world.ts";

export interface Thing extends Named {
  /** The ids of those that belong to it, and so share its fortunes. */
  readonly members?: readonly string[];
}

/** Things of one kind that commands and rolls are about, such as parties. */
export interface ThingsOfKind {
  /** As a field that names one has it. */
  readonly kind: string;
  all(world: World): readonly Thing[];
}

export const THINGS: Hook<ThingsOfKind> = defineHook();

/** Without a kind, those of every kind. */
export function thingsIn(world: World, kind?: string): Thing[] {
  return THINGS.in(world).flatMap((things) =>
    things.kind === (kind ?? things.kind) ? things.all(world) : [],
  );
}
