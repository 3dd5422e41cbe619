import * as Schema from "effect/Schema";
import { Role } from "../base/roles.ts";

/** A command of the history that is being changed. */
export const CommandNote = Schema.Struct({
  seq: Schema.Int,
  said: Schema.String,
  actor: Schema.String,
  role: Role,
});
export type CommandNote = typeof CommandNote.Type;

/** One way in which two worlds differ. A side is null where the thing does not exist or does not apply. */
export const Difference = Schema.Struct({
  subject: Schema.String,
  aspect: Schema.String,
  a: Schema.NullOr(Schema.String),
  b: Schema.NullOr(Schema.String),
});
export type Difference = typeof Difference.Type;

export const RetellingReport = Schema.Struct({
  removed: Schema.Array(CommandNote),
  noLongerApplies: Schema.Array(Schema.Struct({ ...CommandNote.fields, reason: Schema.String })),
  changed: Schema.Array(
    Schema.Struct({
      ...CommandNote.fields,
      before: Schema.Array(Schema.String),
      after: Schema.Array(Schema.String),
    }),
  ),
  /** In a preview, the commands whose outcome waits on dice that have not been rolled, and what is new before then. */
  unsettled: Schema.Array(Schema.Struct({ ...CommandNote.fields, soFar: Schema.Array(Schema.String) })),
  /** How many commands came out as they had been played. */
  unchanged: Schema.Int,
  /** From the old world (a) to the new (b). Null in a preview that leaves something unsettled. */
  differences: Schema.NullOr(Schema.Array(Difference)),
});
export type RetellingReport = typeof RetellingReport.Type;
