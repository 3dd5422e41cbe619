import * as Schema from "effect/Schema";

export const OddsAnswer = Schema.Struct({
  dice: Schema.String,
  min: Schema.Int,
  /** Null for dice that explode. */
  max: Schema.NullOr(Schema.Int),
  mean: Schema.Finite,
  meanFraction: Schema.String,
  outcomes: Schema.Array(
    Schema.Struct({
      total: Schema.Int,
      chance: Schema.Finite,
      atLeast: Schema.Finite,
      atMost: Schema.Finite,
    }),
  ),
  /** The chance of a total beyond those listed. */
  unlisted: Schema.Finite,
});
export type OddsAnswer = typeof OddsAnswer.Type;
