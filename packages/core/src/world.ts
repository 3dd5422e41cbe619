import * as Schema from "effect/Schema";
import { BaseWorld } from "./play/world.ts";
import { AstralSlice } from "./rules/astral/astral.ts";
import { BestiarySlice } from "./rules/bestiary/creatures.ts";
import { EncountersSlice } from "./rules/encounters/encounters.ts";
import { EtherSlice } from "./rules/ether/ether.ts";
import { ItemsSlice } from "./rules/items/items.ts";
import { MagicSlice } from "./rules/magic/magic.ts";
import { PlanesSlice } from "./rules/planes/planes.ts";
import { RosterSlice } from "./rules/roster/roster.ts";
import { GameSessionsSlice } from "./rules/tabletop/game-sessions.ts";
import { TripsSlice } from "./rules/trips/trips.ts";

/** The projection of a timeline: every rule system's slice. It holds what is, and does not grow with history. */
export const World = Schema.Struct({
  ...BaseWorld.fields,
  ...GameSessionsSlice.fields,
  ...PlanesSlice.fields,
  ...RosterSlice.fields,
  ...ItemsSlice.fields,
  ...BestiarySlice.fields,
  ...EncountersSlice.fields,
  ...TripsSlice.fields,
  ...AstralSlice.fields,
  ...MagicSlice.fields,
  ...EtherSlice.fields,
});
export type World = typeof World.Type;
