import * as Schema from "effect/Schema";
import { StoryLine } from "../../text/display.ts";
import { Fairness } from "../audit/fairness-schema.ts";
import { TimelineKind } from "../campaign/campaign.ts";
import { Role } from "../campaign/roles.ts";
import { Event } from "../log/event.ts";
import { LandmarkKind, Rule } from "../log/fact.ts";
import { Brought, Roll } from "../play/dice-rolled.ts";
import { Calendar } from "../time/calendar.ts";
import { CommandNote, Difference } from "../timelines/report-schema.ts";

export const Campaigns = Schema.Struct({
  operator: Schema.Boolean,
  /** The one that was last used comes first. Each says who the caller is there. */
  campaigns: Schema.Array(Schema.Struct({ name: Schema.String, member: Schema.String, role: Role })),
});
export type Campaigns = typeof Campaigns.Type;

/** What `state` says besides the world itself, whose fields depend on the rule systems. */
export const Moment = Schema.Struct({
  campaign: Schema.String,
  timeline: Schema.String,
  /** The event that this is the world after, and the timeline's last. */
  seq: Schema.Int,
  lastSeq: Schema.Int,
  head: Schema.Int,
});
export type Moment = typeof Moment.Type;

export const LogPage = Schema.Struct({
  events: Schema.Array(Event),
  story: Schema.Array(StoryLine),
  /** The timeline's, as it stands. Later events can be told by it. */
  calendar: Calendar,
  /** Pass it as `before` for the page before this one, or as `after` for the next. Null at the end. */
  earlier: Schema.NullOr(Schema.Int),
  later: Schema.NullOr(Schema.Int),
  /** The campaign's position when the page was read. The live stream can go on from it. */
  position: Schema.Int,
  timeline: Schema.String,
});
export type LogPage = typeof LogPage.Type;

export const TimelineSummary = Schema.Struct({
  name: Schema.String,
  /** Names that it had before, and still answers to. */
  formerNames: Schema.Array(Schema.String),
  /** Its place among those listed, from 0 for the oldest. */
  order: Schema.Int,
  kind: TimelineKind,
  madeBy: Schema.String,
  archived: Schema.Boolean,
  shared: Schema.Boolean,
  /** It is the one that the caller works on. */
  current: Schema.Boolean,
  /** For a history that was set aside, the timeline that `promote` puts it back on. */
  keptFrom: Schema.NullOr(Schema.String),
  /** The timeline that it hangs under in the tree, and the last event that they share. */
  parent: Schema.NullOr(Schema.String),
  forkSeq: Schema.Int,
  lastSeq: Schema.Int,
  date: Schema.String,
  /** The lines that lead to it when the tree is drawn in text. */
  prefix: Schema.String,
});
export type TimelineSummary = typeof TimelineSummary.Type;

export const Timelines = Schema.Struct({ timelines: Schema.Array(TimelineSummary), archived: Schema.Int });
export type Timelines = typeof Timelines.Type;

const Side = Schema.Struct({
  name: Schema.String,
  timeline: Schema.String,
  seq: Schema.Int,
  /** Its first event that the other side does not have. */
  first: Schema.NullOr(StoryLine),
  /** The first line of its story that the other side's does not have. Commands and quiet checks are passed over. */
  told: Schema.NullOr(StoryLine),
});

export const Diff = Schema.Struct({
  a: Side,
  b: Side,
  /** The last event up to which they tell the same story. */
  sameUpTo: Schema.Int,
  differences: Schema.Array(Difference),
  /** For each party that rolled after the fork, how many of its rolls are on both sides, and on one only. */
  rolls: Schema.Array(
    Schema.Struct({ party: Schema.String, same: Schema.Int, onlyA: Schema.Int, onlyB: Schema.Int }),
  ),
});
export type Diff = typeof Diff.Type;

/** What has befallen a roll since it was made. Beside this, a roll's `source` is where its faces first came from. */
export const Provenance = Schema.Struct({
  /** A retelling has written it again, with the same faces. */
  carried: Schema.Boolean,
  /** What the roll showed before a DM corrected it to this. */
  correctedFrom: Schema.NullOr(Schema.String),
  /** A DM has since corrected it to other faces. */
  superseded: Schema.Boolean,
});
export type Provenance = typeof Provenance.Type;

export const Why = Schema.Struct({
  event: Event,
  told: StoryLine,
  command: Schema.Struct({
    // A player is not told the words of a command, which may hold secrets: `said` is then empty.
    ...CommandNote.fields,
    recordedAt: Schema.String,
    gameSession: Schema.NullOr(Schema.Int),
    retelling: Schema.NullOr(Schema.String),
    merged: Schema.optionalKey(Brought),
    /** The last event that it caused. For DMs only. */
    lastSeq: Schema.optionalKey(Schema.Int),
  }),
  rolls: Schema.Array(
    Schema.Struct({
      seq: Schema.Int,
      ref: Schema.String,
      ...Provenance.fields,
      ...Roll.fields,
      shown: Schema.String,
    }),
  ),
  /** How the figures were arrived at, a step to a line. */
  working: Schema.Array(Schema.String),
  rules: Schema.Array(Rule),
});
export type Why = typeof Why.Type;

export const AuditedRoll = Schema.Struct({
  position: Schema.Int,
  seq: Schema.Int,
  ref: Schema.String,
  ...Provenance.fields,
  /** The first timeline that holds it; null if the caller can see none that does. */
  timeline: Schema.NullOr(Schema.String),
  gameTime: Schema.Int,
  date: Schema.String,
  recordedAt: Schema.String,
  actor: Schema.String,
  gameSession: Schema.NullOr(Schema.Int),
  hidden: Schema.Boolean,
  ...Roll.fields,
  shown: Schema.String,
});
export type AuditedRoll = typeof AuditedRoll.Type;

export const Rolls = Schema.Struct({
  /** Oldest first. */
  rolls: Schema.Array(AuditedRoll),
  /** Pass it as `before` for the page before this one. */
  earlier: Schema.NullOr(Schema.Int),
  /** Over every roll that the filters let through, not this page alone. Null with `listOnly`. */
  count: Schema.NullOr(Schema.Int),
  fairness: Schema.NullOr(Schema.Array(Fairness)),
});
export type Rolls = typeof Rolls.Type;

export const Verified = Schema.Struct({
  ok: Schema.Boolean,
  /** The first thing found wrong. */
  fault: Schema.NullOr(
    Schema.Struct({
      seq: Schema.NullOr(Schema.Int),
      position: Schema.NullOr(Schema.Int),
      message: Schema.String,
    }),
  ),
  events: Schema.Int,
  /** In a player's export, the events of which it holds only digests. */
  withheld: Schema.Int,
  rollsRecomputed: Schema.Int,
  rollsUnderSecretKeys: Schema.Int,
  rollsCarried: Schema.Int,
  /** Rolls that were thrown on a copy and merged: how many there are, and how many a revealed key has given again. */
  rollsMerged: Schema.Int,
  mergedRollsRecomputed: Schema.Int,
  snapshots: Schema.Int,
  /** The end of the game session at which the given receipt was printed. */
  receiptFor: Schema.NullOr(Schema.String),
});
export type Verified = typeof Verified.Type;

export const Members = Schema.Struct({
  members: Schema.Array(Schema.Struct({ name: Schema.String, role: Role, present: Schema.Boolean })),
});
export type Members = typeof Members.Type;

export const Recap = Schema.Struct({ markdown: Schema.String });
export type Recap = typeof Recap.Type;

/** A stretch of the narrated log, with some lines on either side of one event. */
export const Story = Schema.Struct({
  lines: Schema.Array(StoryLine),
  /** Its first and its last event, to pass as `around` for more. Null where the timeline ends. */
  earlier: Schema.NullOr(Schema.Int),
  later: Schema.NullOr(Schema.Int),
});
export type Story = typeof Story.Type;

/** An event that people find their way through history by. */
export const Landmark = Schema.Struct({
  ...StoryLine.fields,
  kind: LandmarkKind,
  /** The id of the party that it befell. */
  party: Schema.NullOr(Schema.String),
});
export type Landmark = typeof Landmark.Type;

export const Landmarks = Schema.Struct({ landmarks: Schema.Array(Landmark) });
export type Landmarks = typeof Landmarks.Type;

export const GameSessions = Schema.Struct({
  /** Oldest first. */
  gameSessions: Schema.Array(
    Schema.Struct({
      number: Schema.Int,
      title: Schema.NullOr(Schema.String),
      dm: Schema.String,
      party: Schema.NullOr(Schema.String),
      open: Schema.Boolean,
      /** These three are of the event that started it. */
      seq: Schema.Int,
      ref: Schema.String,
      date: Schema.String,
    }),
  ),
});
export type GameSessions = typeof GameSessions.Type;

export const Receipt = Schema.Struct({ gameSession: Schema.Int, receipt: Schema.String });
export type Receipt = typeof Receipt.Type;

/** "engine", "physical, corrected from 15", "a DM's correction from 7". */
export function describeSource({
  source,
  correctedFrom,
  superseded,
  merged,
}: Provenance & Pick<Roll, "source" | "merged">): string {
  const made = source === "corrected" ? "a DM's correction" : source;
  const from =
    correctedFrom === null ? "" : `${source === "corrected" ? "" : ", corrected"} from ${correctedFrom}`;
  const brought = merged ? `, on a copy, ${describeBrought(merged)}` : "";
  return `${made}${brought}${from}${superseded ? ", since corrected" : ""}`;
}

export function describeBrought({ by, from }: Brought): string {
  return `merged by ${by} from ${from}`;
}
