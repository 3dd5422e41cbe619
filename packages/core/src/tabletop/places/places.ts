import type * as Schema from "effect/Schema";
import { type Field, nameOf } from "../../engine/catalogue/fields.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { World } from "../../engine/world/world.ts";
import { findNamed, type Ref, refTo } from "../../text/names.ts";

/** The places that a game's parties can be in. Stored events and flags call a place a `plane`. */
export interface Places {
  /** Where a party is unless the DM says otherwise. */
  readonly start: Ref;
  find(world: World, name: string): Ref;
  /** As a sentence has it: "the Abyss". */
  spoken(place: Ref): string;
  /** How much of the campaign's time one day takes in the place with this id, if that is not a day. */
  daySeconds?(world: World, id: string): number | undefined;
}

export const PLACES: Hook<Places> = defineHook();

const THE_WORLD: Ref = { id: "world", name: "World" };

/** For a game that has no places of its own. */
const ONE_WORLD: Places = {
  start: THE_WORLD,
  find: (_world, name) => findNamed("place", [THE_WORLD], name),
  spoken: () => "the world",
};

export function placesIn(world: Pick<World, "rules">): Places {
  return PLACES.in(world)[0] ?? ONE_WORLD;
}

export function findPlace(world: World, name: string): Ref {
  return refTo(placesIn(world).find(world, name));
}

export function thePlace(world: Pick<World, "rules">, place: Ref): string {
  return placesIn(world).spoken(place);
}

export function placeField(help: string): Field<Schema.String, World> {
  return nameOf("plane", findPlace, help);
}
