import * as Schema from "effect/Schema";
import { GameSessionsSlice } from "./engine/game-sessions/system.ts";
import { BaseWorld } from "./engine/world/world.ts";
import { AstralSlice } from "./planar/astral/astral.ts";
import { BreachesSlice } from "./planar/breaches/breaches.ts";
import { EtherSlice } from "./planar/ether/ether.ts";
import { PlanesSlice } from "./planar/foundation/planes/planes.ts";
import { SitesSlice } from "./planar/foundation/sites/sites.ts";
import { TripsSlice } from "./planar/foundation/trips/trips.ts";
import { LeySlice } from "./planar/ley-lines/lines.ts";
import { MagicSlice } from "./planar/magic/magic.ts";
import { WardsSlice } from "./planar/wards/wards.ts";
import { BestiarySlice } from "./tabletop/bestiary/creatures.ts";
import { EncountersSlice } from "./tabletop/encounters/encounters.ts";
import { HealingSlice } from "./tabletop/healing/system.ts";
import { ItemsSlice } from "./tabletop/items/items.ts";
import { RosterSlice } from "./tabletop/roster/roster.ts";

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
  ...SitesSlice.fields,
  ...BreachesSlice.fields,
  ...WardsSlice.fields,
  ...LeySlice.fields,
  ...HealingSlice.fields,
});
export type World = typeof World.Type;
