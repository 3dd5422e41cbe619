import * as Schema from "effect/Schema";
import { BaseWorld } from "./play/world.ts";
import { AstralSlice } from "./rules/astral/astral.ts";
import { BestiarySlice } from "./rules/bestiary/creatures.ts";
import { BreachesSlice } from "./rules/breaches/breaches.ts";
import { EncountersSlice } from "./rules/encounters/encounters.ts";
import { EtherSlice } from "./rules/ether/ether.ts";
import { ItemsSlice } from "./rules/items/items.ts";
import { LeySlice } from "./rules/ley-lines/lines.ts";
import { MagicSlice } from "./rules/magic/magic.ts";
import { PlanesSlice } from "./rules/planes/planes.ts";
import { RosterSlice } from "./rules/roster/roster.ts";
import { SitesSlice } from "./rules/sites/sites.ts";
import { GameSessionsSlice } from "./rules/tabletop/game-sessions.ts";
import { HealingSlice } from "./rules/time/healing.ts";
import { TripsSlice } from "./rules/trips/trips.ts";
import { WardsSlice } from "./rules/wards/wards.ts";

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
