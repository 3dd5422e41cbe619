import * as Schema from "effect/Schema";

export const PartyCord = Schema.Struct({
  /** The plane that it looks into from the Astral. */
  beside: Schema.NullOr(Schema.String),
  cord: Schema.NullOr(
    Schema.Struct({
      bodiesOn: Schema.String,
      site: Schema.NullOr(Schema.String),
      stranded: Schema.Boolean,
      description: Schema.String,
    }),
  ),
});
