import * as Schema from "effect/Schema";

/** How one kind of die from one source has fallen. */
export const Fairness = Schema.Struct({
  die: Schema.String,
  source: Schema.Literals(["engine", "physical"]),
  /** How many faces were seen. */
  count: Schema.Int,
  /** A bar for each face, or for each tenth of the faces of a die larger than a d20. */
  histogram: Schema.Array(
    Schema.Struct({ min: Schema.Int, max: Schema.Int, count: Schema.Int, expected: Schema.Finite }),
  ),
  /** Both are null with too few rolls. */
  chiSquared: Schema.NullOr(Schema.Finite),
  pValue: Schema.NullOr(Schema.Finite),
  verdict: Schema.String,
});
export type Fairness = typeof Fairness.Type;
