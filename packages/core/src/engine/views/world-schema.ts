import * as Schema from "effect/Schema";
import { Severity } from "../../planar/breaches/breaches.ts";
import { ByKind } from "../../planar/wards/chart.ts";
import { HoleKind } from "../../planar/wards/wards.ts";

// Planes, sites, wards and lines go by their names here. A player is given no sites, wards or holes,
// and only the breaches and ley lines that some party has come upon.

export const SiteState = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  plane: Schema.String,
  /** Percent a day of a breach. Null where it is no candidate. */
  breachChance: Schema.NullOr(Schema.Int),
  description: Schema.String,
});
export type SiteState = typeof SiteState.Type;

export const BreachState = Schema.Struct({
  id: Schema.String,
  site: Schema.String,
  plane: Schema.String,
  /** The breaching plane, which need not be one of the campaign's. Null for a player, and for most minor breaches. */
  from: Schema.NullOr(Schema.String),
  severity: Severity,
  trait: Schema.String,
  radiusFeet: Schema.Int,
  /** For a player, when it was first seen. */
  startsAt: Schema.Int,
  /** Null for a player until the party that saw it has lived past its end. */
  endsAt: Schema.NullOr(Schema.Int),
  /** At the campaign's now. */
  open: Schema.Boolean,
  description: Schema.String,
  /** What it does to those inside. */
  effects: Schema.Array(Schema.String),
});
export type BreachState = typeof BreachState.Type;

export const WardState = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  site: Schema.String,
  plane: Schema.String,
  spells: Schema.Int,
  /** The share of days with each kind of hole, from 0 to 1. */
  daily: ByKind,
  description: Schema.String,
});
export type WardState = typeof WardState.Type;

export const HoleState = Schema.Struct({
  id: Schema.String,
  ward: Schema.String,
  plane: Schema.String,
  to: Schema.String,
  kind: HoleKind,
  /** It may be later on the day of the campaign's now. */
  startsAt: Schema.Int,
  endsAt: Schema.Int,
  open: Schema.Boolean,
  description: Schema.String,
  /** How to run it. Empty once every party has lived past it. */
  effects: Schema.Array(Schema.String),
});
export type HoleState = typeof HoleState.Type;

export const LeyLineState = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  km: Schema.Int,
  plane: Schema.String,
  /** The planes that a transit leads to. Empty for a player. */
  joins: Schema.Array(Schema.String),
  active: Schema.Boolean,
  /** When it is active, from 90 days before the campaign's now to 90 days after. Empty for a player. */
  spans: Schema.Array(Schema.Struct({ startsAt: Schema.Int, endsAt: Schema.Int })),
  description: Schema.String,
});
export type LeyLineState = typeof LeyLineState.Type;

export const NexusState = Schema.Struct({
  id: Schema.String,
  plane: Schema.String,
  points: Schema.Array(Schema.Struct({ line: Schema.String, km: Schema.Int })),
  description: Schema.String,
});
export type NexusState = typeof NexusState.Type;

/** What is in the world apart from its parties. Breaches and holes stay for 90 days after they end. */
export const Surroundings = Schema.Struct({
  sites: Schema.Array(SiteState),
  breaches: Schema.Array(BreachState),
  wards: Schema.Array(WardState),
  holes: Schema.Array(HoleState),
  leyLines: Schema.Array(LeyLineState),
  nexuses: Schema.Array(NexusState),
});
export type Surroundings = typeof Surroundings.Type;

/** Where and when a party stands in that world. */
export const Bearings = Schema.Struct({
  site: Schema.NullOr(Schema.String),
  /** Where it left a ley line or, if it is `astray`, where one flung it to its plane from. */
  ley: Schema.NullOr(
    Schema.Struct({
      line: Schema.String,
      km: Schema.Int,
      astray: Schema.Boolean,
      description: Schema.String,
    }),
  ),
  /** How far its clock is behind the campaign's now. */
  behindSeconds: Schema.Int,
  /** The ids of the breaches and holes that are open on its own date, and reach its plane. */
  openBreaches: Schema.Array(Schema.String),
  openHoles: Schema.Array(Schema.String),
});
export type Bearings = typeof Bearings.Type;
