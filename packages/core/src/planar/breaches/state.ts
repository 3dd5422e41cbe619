import * as Schema from "effect/Schema";
import { Severity } from "./breaches.ts";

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

/** A breach stays for 90 days after it ends. A player is given only those that some party has come upon. */
export const Breaches = Schema.Struct({
  breaches: Schema.Array(BreachState),
  /** Those that `breach close` can name: arranged, or not over for every party. Empty for a player. */
  unfinishedBreaches: Schema.Array(
    Schema.Struct({
      id: Schema.String,
      name: Schema.String,
      site: Schema.String,
      startsAt: Schema.Int,
      planned: Schema.Boolean,
    }),
  ),
});

export const PartyBreaches = Schema.Struct({
  /** The ids of those that are open on its own date, and reach its plane. */
  openBreaches: Schema.Array(Schema.String),
});

export const SiteCandidacy = Schema.Struct({
  /** Percent a day of a breach. Null where it is no candidate. */
  breachChance: Schema.NullOr(Schema.Int),
});
