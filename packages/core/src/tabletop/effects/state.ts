import * as Schema from "effect/Schema";

export const Plight = Schema.Literals(["delayed", "lost"]);

export const PartyHoldup = Schema.Struct({
  heldUp: Schema.optionalKey(Schema.Struct({ why: Plight, description: Schema.String })),
});
