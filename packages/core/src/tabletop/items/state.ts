import * as Schema from "effect/Schema";

export const ItemState = Schema.Struct({
  name: Schema.String,
  qualities: Schema.String,
  where: Schema.String,
  /** How the place that it is in changes it. Null where it makes no difference. */
  here: Schema.NullOr(Schema.String),
});
export type ItemState = typeof ItemState.Type;

export const CharacterItems = Schema.Struct({ items: Schema.Array(ItemState) });
