import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { INITIAL_WORLD } from "../../planar/systems.ts";
import { World } from "../../world.ts";

/** Raise it whenever `World`, an evolver or a built-in table changes. Older snapshots are then ignored. */
export const PROJECTION_VERSION = 7;

/** A snapshot is taken at each event whose `seq` is a multiple of this. */
export const SNAPSHOT_INTERVAL = 250;

const StoredWorld = Schema.fromJsonString(World.mapFields(Struct.map(Schema.optionalKey)));

/** Slices that no event has touched, such as the built-in tables, are left out. */
export function encodeWorld(world: World): string {
  const initial: Readonly<Record<string, unknown>> = INITIAL_WORLD;
  return JSON.stringify(
    Object.fromEntries(Object.entries(world).filter(([slice, value]) => value !== initial[slice])),
  );
}

export function decodeWorld(text: string): World | undefined {
  const stored = Option.getOrUndefined(Schema.decodeUnknownOption(StoredWorld)(text));
  return stored && { ...INITIAL_WORLD, ...stored };
}

let equivalence: ((one: World, other: World) => boolean) | undefined;

export function isSameWorld(one: World, other: World): boolean {
  equivalence ??= Schema.toEquivalence(World);
  return equivalence(one, other);
}
