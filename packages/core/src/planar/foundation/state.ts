import * as Schema from "effect/Schema";
import { Suggestion } from "../../text/display.ts";

// What the foundation adds to `state`. Planes and sites go by their names here.

export const PartyPlane = Schema.Struct({ planeFamily: Schema.String });

export const TripState = Schema.Struct({
  from: Schema.String,
  to: Schema.String,
  startedAt: Schema.Int,
  description: Schema.String,
  /** The rest is for DMs only. */
  arrivesAt: Schema.optionalKey(Schema.Int),
  endsOn: Schema.optionalKey(Schema.String),
  lost: Schema.optionalKey(Schema.Boolean),
  paused: Schema.optionalKey(Schema.Boolean),
});
export type TripState = typeof TripState.Type;

export const PartyTrip = Schema.Struct({ trip: Schema.NullOr(TripState), next: Schema.NullOr(Suggestion) });

export const SiteBasics = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  plane: Schema.String,
  description: Schema.String,
});

export const PartySite = Schema.Struct({ site: Schema.NullOr(Schema.String) });
