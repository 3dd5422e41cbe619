import * as Arr from "effect/Array";
import * as Schema from "effect/Schema";
import { StoryRoll } from "../../text/display.ts";
import { counted, listOf } from "../../text/words.ts";
import { Role } from "../campaign/roles.ts";

/** A command of the history that is being changed. */
export const CommandNote = Schema.Struct({
  seq: Schema.Int,
  ref: Schema.String,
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
  /** Commands that stand elsewhere in the story: on another date, in another game session or with another party. */
  moved: Schema.Array(Schema.Struct({ ...CommandNote.fields, from: Schema.String, to: Schema.String })),
  /** In a preview, the commands whose outcome waits on dice that have not been rolled, and what is new before then. */
  unsettled: Schema.Array(Schema.Struct({ ...CommandNote.fields, soFar: Schema.Array(Schema.String) })),
  /** From the old world (a) to the new (b). Null in a preview that leaves something unsettled. */
  differences: Schema.NullOr(Schema.Array(Difference)),
});
export type Consequences = typeof Consequences.Type;

/** A change in what the players can see of one line or roll, other than that an open one comes or goes with its command. */
export const SightChange = Schema.Struct({
  seq: Schema.Int,
  ref: Schema.String,
  /** As it will be told, or as it was if it is gone. */
  text: Schema.String,
  /** The last three befall what was revealed. */
  change: Schema.Literals(["shown", "hidden", "refiled", "gone", "in-doubt", "reworded"]),
});
export type SightChange = typeof SightChange.Type;

export const SIGHT_CHANGES: Readonly<Record<SightChange["change"], string>> = {
  shown: "The players will now read it",
  hidden: "Hidden from here on. The players have seen it, and their exports keep it",
  refiled: "It goes to another party's story, so other players will read it",
  gone: "It was revealed, and is gone",
  "in-doubt": "It was revealed, and may not happen with the new dice",
  reworded: "It stays revealed, in these new words",
};

/** A DM whose story changes. */
export const TableChange = Schema.Struct({
  dm: Schema.String,
  /** How many of the commands at their table are touched, their players' included. */
  commands: Schema.Int,
  /** The names of their parties that end up, or may end up, otherwise. */
  parties: Schema.Array(Schema.String),
});
export type TableChange = typeof TableChange.Type;

export const RetellingReport = Schema.Struct({
  /** In a preview, `outcomes` ends where the command begins to wait on dice. */
  inserted: Schema.NullOr(
    Schema.Struct({ said: Schema.String, outcomes: Schema.Array(Schema.String), unsettled: Schema.Boolean }),
  ),
  removed: Schema.Array(CommandNote),
  ...Consequences.fields,
  sight: Schema.Array(SightChange),
  /** Real dice that were typed in, and that nothing calls for any more. */
  droppedRolls: Schema.Array(StoryRoll),
  tables: Schema.Array(TableChange),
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

/** "Second DM (3 commands; Wardens)". */
export function describeTableChange({ dm, commands, parties }: TableChange): string {
  const parts = [commands > 0 && counted(commands, "command"), listOf(parties)];
  return `${dm} (${parts.filter(Boolean).join("; ")})`;
}
