import * as Schema from "effect/Schema";
import { CommandNote, Consequences } from "../timelines/report-schema.ts";

/** A command and what came of it, as its own side has them. */
export const CommandTold = Schema.Struct({ ...CommandNote.fields, outcomes: Schema.Array(Schema.String) });
export type CommandTold = typeof CommandTold.Type;

/** "both" plays the other side's commands after this side's, however they then come out. */
export const Choice = Schema.Literals(["ours", "theirs", "both"]);
export type Choice = typeof Choice.Type;

export const Conflict = Schema.Struct({
  /** What it is settled by: a name, or a command's ref. */
  key: Schema.String,
  kind: Schema.Literals(["party", "thing", "roll", "refused", "differs"]),
  text: Schema.String,
  ours: Schema.Array(CommandTold),
  theirs: Schema.Array(CommandTold),
  /** The ways to settle it, and what each does. */
  choices: Schema.Array(Schema.Struct({ choice: Choice, effect: Schema.String })),
  /** Null until it is settled. */
  settled: Schema.NullOr(Choice),
});
export type Conflict = typeof Conflict.Type;

export const MergeReport = Schema.Struct({
  /** The timeline or the file. */
  source: Schema.String,
  incoming: Schema.Array(CommandTold),
  /** Commands of both sides that take the other side's flags or faces, and those that it has taken out. */
  corrected: Schema.Array(CommandTold),
  undone: Schema.Array(CommandNote),
  /** How the new ones come out here, where that is not as they did there. */
  brought: Consequences,
  leftOut: Schema.Array(Schema.Struct({ ...CommandNote.fields, reason: Schema.String })),
  conflicts: Schema.Array(Conflict),
});
export type MergeReport = typeof MergeReport.Type;

export function unsettledIn({ conflicts }: Pick<MergeReport, "conflicts">): Conflict[] {
  return conflicts.filter(({ settled }) => settled === null);
}
