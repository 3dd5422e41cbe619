import * as Schema from "effect/Schema";

export const ItemState = Schema.Struct({
  name: Schema.String,
  quantity: Schema.Int,
  qualities: Schema.String,
  where: Schema.String,
  /** Its owner can get at it now. */
  atHand: Schema.Boolean,
  /** How the place that it is in changes it. Null where it makes no difference. */
  here: Schema.NullOr(Schema.String),
});
export type ItemState = typeof ItemState.Type;

export const PartyPack = Schema.Struct({ pack: Schema.Array(ItemState) });

export const CharacterItems = Schema.Struct({ items: Schema.Array(ItemState) });
