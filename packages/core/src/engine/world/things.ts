import type { Named } from "../../text/names.ts";
import { defineHook, type Hook } from "./rules.ts";
import type { World } from "./world.ts";

/** Things of one kind that commands and rolls are about, such as parties. */
export interface ThingsOfKind {
  /** As a field that names one has it. */
  readonly kind: string;
  all(world: World): readonly Named[];
}

export const THINGS: Hook<ThingsOfKind> = defineHook();

export function thingsIn(world: World, kind: string): Named[] {
  return THINGS.in(world).flatMap((things) => (things.kind === kind ? things.all(world) : []));
}

/** An id says what it was made for, even once that thing has been removed. */
export function isCharacterId(id: string): boolean {
  return id.startsWith("character:");
}
