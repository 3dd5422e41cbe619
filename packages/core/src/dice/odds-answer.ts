import * as Schema from "effect/Schema";
import { percent } from "../text/words.ts";

export const OddsAnswer = Schema.Struct({
  dice: Schema.String,
  /** How the dice were read, where another dice roller would read them otherwise. */
  reading: Schema.optionalKey(Schema.String),
  /** For dice with a total to reach, such as "1d20+5>=15". */
  target: Schema.optionalKey(
    Schema.Struct({
      needs: Schema.Literals(["at-most", "at-least"]),
      value: Schema.Int,
      chance: Schema.Finite,
    }),
  ),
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

/** What is to be said besides the odds of each total. */
export function remarksOn({ reading, target }: OddsAnswer): string[] {
  const side = target?.needs === "at-least" ? "more" : "less";
  return [
    ...(reading ? [`${reading}.`] : []),
    ...(target ? [`The chance of ${target.value} or ${side} is ${percent(target.chance)}.`] : []),
  ];
}
