import * as Schema from "effect/Schema";

/** Where a party that has been travelling the Inner Planes thinks it is. */
export const ReckoningState = Schema.Struct({
  believedMiles: Schema.Int,
  description: Schema.String,
  /** The rest is for DMs only. `truth` is left out while the party is where it thinks it is. */
  trueMiles: Schema.optionalKey(Schema.Finite),
  truth: Schema.optionalKey(Schema.String),
});
export type ReckoningState = typeof ReckoningState.Type;

export const PartyReckoning = Schema.Struct({ reckoning: Schema.optionalKey(ReckoningState) });
