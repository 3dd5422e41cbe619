import * as Schema from "effect/Schema";

export const SheetValue = Schema.Union([Schema.String, Schema.Int, Schema.Array(Schema.String)]);

export const CharacterBasics = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  /** Null when the sheet gives none. */
  hp: Schema.NullOr(Schema.Int),
  maxHp: Schema.NullOr(Schema.Int),
  status: Schema.String,
  party: Schema.NullOr(Schema.String),
  conditions: Schema.Array(Schema.String),
  sheet: Schema.Record(Schema.String, SheetValue),
});

export const PartyBasics = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  plane: Schema.String,
  dm: Schema.String,
  stranded: Schema.Boolean,
  clock: Schema.Int,
  date: Schema.String,
  /** How far its clock is behind the campaign's now. */
  behindSeconds: Schema.Int,
  /** Names, the leader's first. */
  members: Schema.Array(Schema.String),
});

export const FurthestBehind = Schema.Struct({
  /** The party with the earliest date. Null when none is behind the campaign's now. */
  furthestBehind: Schema.NullOr(Schema.String),
});
