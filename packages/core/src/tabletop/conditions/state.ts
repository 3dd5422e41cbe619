import * as Schema from "effect/Schema";

export const ConditionState = Schema.Struct({
  name: Schema.String,
  helpless: Schema.Boolean,
  /** "2 rounds". Null for one that lasts until it is removed. */
  left: Schema.NullOr(Schema.String),
});
export type ConditionState = typeof ConditionState.Type;

/** Those of a character's `conditions` that `condition add` gave. */
export const CharacterConditions = Schema.Struct({ addedConditions: Schema.Array(ConditionState) });

/** "paralysed (2 rounds left)". */
export function describeCondition({ name, left }: ConditionState): string {
  return left === null ? name : `${name} (${left} left)`;
}
