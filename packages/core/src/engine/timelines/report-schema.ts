import * as Arr from "effect/Array";
import * as Schema from "effect/Schema";
import { Role } from "../campaign/roles.ts";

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

/** What comes of one cause. */
export const Consequences = Schema.Struct({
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
  /** From the old world (a) to the new (b). Null in a preview that leaves something unsettled. */
  differences: Schema.NullOr(Schema.Array(Difference)),
});
export type Consequences = typeof Consequences.Type;

export const RetellingReport = Schema.Struct({
  removed: Schema.Array(CommandNote),
  ...Consequences.fields,
  /** How many commands came out as they had been played. */
  unchanged: Schema.Int,
  /**
   * What any retelling would change, because a rule has been corrected since it was played. Null when there is nothing.
   * The lists above leave it out, except that `differences` is always the whole change in the world.
   */
  correctedRules: Schema.NullOr(Consequences),
});
export type RetellingReport = typeof RetellingReport.Type;

/** Why a report has a second part. */
export const CORRECTED_RULES =
  "A rule has been corrected since this was played, so any retelling from here also brings what follows.";

/** What comes of the DM's own change, without the differences that corrected rules bring. */
export function ownConsequences(report: RetellingReport): Consequences {
  const ofRules = report.correctedRules?.differences ?? [];
  return {
    ...report,
    differences: report.differences?.filter((each) => !Arr.contains(ofRules, each)) ?? null,
  };
}
