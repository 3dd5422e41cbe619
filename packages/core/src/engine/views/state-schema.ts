import * as Schema from "effect/Schema";
import { Suggestion } from "../../text/display.ts";
import { Calendar } from "../time/calendar.ts";
import { Bearings, Surroundings } from "./world-schema.ts";

export const CharacterState = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  /** Null when the sheet gives none. */
  hp: Schema.NullOr(Schema.Int),
  maxHp: Schema.NullOr(Schema.Int),
  status: Schema.String,
  party: Schema.NullOr(Schema.String),
  conditions: Schema.Array(Schema.String),
  items: Schema.Array(
    Schema.Struct({
      name: Schema.String,
      qualities: Schema.String,
      where: Schema.String,
      /** How the plane that it is on changes it. Null where it makes no difference. */
      here: Schema.NullOr(Schema.String),
    }),
  ),
  sheet: Schema.Record(Schema.String, Schema.Union([Schema.String, Schema.Int])),
});
export type CharacterState = typeof CharacterState.Type;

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

export const EncounterState = Schema.Struct({
  /** A player gets the words that the DM showed in place of `what` and `description`, and 1 for `number`. */
  what: Schema.String,
  number: Schema.Int,
  description: Schema.String,
  /** Null until the DM shows it. */
  shownAs: Schema.NullOr(Schema.String),
  /** The rest is for DMs only. The summary has what, how far, surprise, reaction and evasion in a line. */
  summary: Schema.optionalKey(Schema.String),
  details: Schema.optionalKey(Schema.Array(Schema.String)),
  metAt: Schema.optionalKey(Schema.Int),
});
export type EncounterState = typeof EncounterState.Type;

/** Where a party that has been travelling the Inner Planes thinks it is. */
export const ReckoningState = Schema.Struct({
  believedMiles: Schema.Int,
  description: Schema.String,
  /** The rest is for DMs only. `truth` is left out while the party is where it thinks it is. */
  trueMiles: Schema.optionalKey(Schema.Finite),
  truth: Schema.optionalKey(Schema.String),
});
export type ReckoningState = typeof ReckoningState.Type;

export const PartyState = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  plane: Schema.String,
  planeFamily: Schema.String,
  /** The plane that it looks into from the Astral. */
  beside: Schema.NullOr(Schema.String),
  stranded: Schema.Boolean,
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
  reckoning: Schema.optionalKey(ReckoningState),
  encounter: Schema.NullOr(EncounterState),
  next: Schema.NullOr(Suggestion),
  ...Bearings.fields,
});
export type PartyState = typeof PartyState.Type;

export const State = Schema.Struct({
  now: Schema.Int,
  date: Schema.String,
  /** What `formatDate` needs in order to name any other time. */
  calendar: Calendar,
  characters: Schema.Array(CharacterState),
  parties: Schema.Array(PartyState),
  /** The party with the earliest date. Null when none is behind the campaign's now. */
  furthestBehind: Schema.NullOr(Schema.String),
  ...Surroundings.fields,
  gameSessions: Schema.Array(
    Schema.Struct({ number: Schema.Int, title: Schema.optionalKey(Schema.String), dm: Schema.String }),
  ),
});
export type State = typeof State.Type;
