import * as Schema from "effect/Schema";
import { ByKind } from "./chart.ts";
import { HoleKind } from "./wards.ts";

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

/** A hole stays for 90 days after it closes. A player is given no wards and no holes. */
export const Wards = Schema.Struct({ wards: Schema.Array(WardState), holes: Schema.Array(HoleState) });

export const PartyHoles = Schema.Struct({
  /** The ids of those that are open on its own date, and reach its plane. */
  openHoles: Schema.Array(Schema.String),
});
