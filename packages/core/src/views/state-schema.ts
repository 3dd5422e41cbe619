import * as Schema from "effect/Schema";
import { Suggestion } from "../base/display.ts";

export const CharacterState = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  /** Null when the sheet gives none. */
  hp: Schema.NullOr(Schema.Int),
  maxHp: Schema.NullOr(Schema.Int),
  status: Schema.String,
  party: Schema.NullOr(Schema.String),
  conditions: Schema.Array(Schema.String),
  sheet: Schema.Record(Schema.String, Schema.Union([Schema.String, Schema.Int])),
});
export type CharacterState = typeof CharacterState.Type;

export const TripState = Schema.Struct({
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

export const PartyState = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  plane: Schema.String,
  planeFamily: Schema.String,
  clock: Schema.Int,
  date: Schema.String,
  /** Names, the leader's first. */
  members: Schema.Array(Schema.String),
  trip: Schema.NullOr(TripState),
  cord: Schema.NullOr(
    Schema.Struct({
      bodiesOn: Schema.String,
      site: Schema.NullOr(Schema.String),
      stranded: Schema.Boolean,
      description: Schema.String,
    }),
  ),
  encounter: Schema.NullOr(
    Schema.Struct({ what: Schema.String, number: Schema.Int, description: Schema.String }),
  ),
  next: Schema.NullOr(Suggestion),
});
export type PartyState = typeof PartyState.Type;

export const State = Schema.Struct({
  now: Schema.Int,
  date: Schema.String,
  characters: Schema.Array(CharacterState),
  parties: Schema.Array(PartyState),
  gameSessions: Schema.Array(
    Schema.Struct({ number: Schema.Int, title: Schema.optionalKey(Schema.String), dm: Schema.String }),
  ),
});
export type State = typeof State.Type;
