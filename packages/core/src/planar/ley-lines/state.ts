import * as Schema from "effect/Schema";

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

/** A player is given only the lines that are known. */
export const LeyLines = Schema.Struct({
  leyLines: Schema.Array(LeyLineState),
  nexuses: Schema.Array(NexusState),
});

export const PartyLeyPlace = Schema.Struct({
  /** What ley mishaps have done to its mounts and wagons, a line for each. */
  baggage: Schema.Array(Schema.String),
  /** Where it left a ley line or, if it is `astray`, where one flung it to its plane from. */
  ley: Schema.NullOr(
    Schema.Struct({
      line: Schema.String,
      km: Schema.Int,
      astray: Schema.Boolean,
      description: Schema.String,
    }),
  ),
});
