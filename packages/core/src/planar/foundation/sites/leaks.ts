import type { Hook } from "../../../engine/world/rules.ts";
import { defineHook } from "../../../engine/world/rules.ts";
import type { Party, RosterWorld } from "../../../tabletop/roster/roster.ts";

/** What another plane does to magic where a party stands, over and above the plane that it is on. */
export interface Leak {
  readonly killsMagic?: boolean;
  /** The id of the element or energy whose creatures and spells have a point of advantage. */
  readonly favours?: string;
}

export const LEAKS: Hook<{ around(world: RosterWorld, party: Party): Leak | undefined }> = defineHook();

export function leakAround(world: RosterWorld, party: Party | undefined): Leak {
  return (party && LEAKS.in(world).flatMap(({ around }) => around(world, party) ?? [])[0]) ?? {};
}
