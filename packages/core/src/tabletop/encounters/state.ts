import * as Schema from "effect/Schema";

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

export const PartyEncounter = Schema.Struct({ encounter: Schema.NullOr(EncounterState) });
