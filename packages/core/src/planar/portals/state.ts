import * as Schema from "effect/Schema";

export const PortalState = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  /** The planes of its ends. `to` is null for a player who has only seen it. */
  from: Schema.String,
  to: Schema.NullOr(Schema.String),
  fromSite: Schema.NullOr(Schema.String),
  toSite: Schema.NullOr(Schema.String),
  oneWay: Schema.Boolean,
  key: Schema.NullOr(Schema.String),
  /** At the campaign's now. Null for a player. */
  open: Schema.NullOr(Schema.Boolean),
  /** Whether any player knows of it. */
  found: Schema.Boolean,
  description: Schema.String,
});
export type PortalState = typeof PortalState.Type;

/** A player is given only those that have been found. */
export const Portals = Schema.Struct({ portals: Schema.Array(PortalState) });
