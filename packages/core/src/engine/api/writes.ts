import * as Schema from "effect/Schema";
import { StoryLine } from "../../text/display.ts";
import { Event } from "../log/event.ts";
import { MergeReport } from "../merge/merge-schema.ts";
import { CommandNote, RetellingReport } from "../timelines/report-schema.ts";

/** What every command answers with. */
export const Written = Schema.Struct({
  /** What it added to the log, as far as its author may see. */
  events: Schema.Array(Event),
  story: Schema.Array(StoryLine),
  /** In a short answer, how many earlier events it does not list. */
  eventsLeftOut: Schema.optionalKey(Schema.Int),
  /** What the author should know besides, such as a given roll that went unused. */
  notices: Schema.Array(Schema.String),
  /** The timeline that it leaves the author looking at, and the head that a next command can expect there. */
  timeline: Schema.String,
  head: Schema.Int,
});
export type Written = typeof Written.Type;

export const Played = Schema.Struct({
  ...Written.fields,
  unusedDice: Schema.Array(Schema.String),
  /** Only when a game session has ended. */
  receipt: Schema.optionalKey(Schema.String),
});
export type Played = typeof Played.Type;

export const Founded = Schema.Struct({ ...Written.fields, campaign: Schema.String });
export type Founded = typeof Founded.Type;

export const Rewound = Schema.Struct({
  ...Written.fields,
  preview: Schema.Boolean,
  /** The last event that stays. */
  to: Schema.Int,
  abandoned: Schema.Array(CommandNote),
  /** The timeline that keeps the abandoned future. */
  keptAs: Schema.String,
  /** What a promotion changes, unless the histories are too long to compare. */
  report: Schema.optionalKey(RetellingReport),
});
export type Rewound = typeof Rewound.Type;

export const Retold = Schema.Struct({
  ...Written.fields,
  preview: Schema.Boolean,
  report: RetellingReport,
  /** Where an undo takes back a merge: the timeline or the file that was merged. */
  mergeTakenBack: Schema.optionalKey(Schema.String),
});
export type Retold = typeof Retold.Type;

export const Merged = Schema.Struct({ ...Retold.fields, ...MergeReport.fields });
export type Merged = typeof Merged.Type;

export const Invited = Schema.Struct({ ...Written.fields, link: Schema.String, token: Schema.String });
export type Invited = typeof Invited.Type;
