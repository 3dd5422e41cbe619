import * as Schema from "effect/Schema";
import type { ItemsWorld } from "../items/items.ts";
import { Coins } from "./coins.ts";

/** By party id. An empty purse is left out. */
export const SpoilsSlice = Schema.Struct({ purses: Schema.Record(Schema.String, Coins) });
export type SpoilsWorld = ItemsWorld & typeof SpoilsSlice.Type;

export function purseOf(world: SpoilsWorld, party: string): Coins {
  return world.purses[party] ?? {};
}
