import * as Schema from "effect/Schema";
import { findNamed, type Named } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import type { Actor } from "./roles.ts";

/** An event, by where it stands. */
export const Place = Schema.Struct({ line: Schema.Int, seq: Schema.Int });
export type Place = typeof Place.Type;

/** A run of events with one writer. Its id is the position of the event that opened it. */
export const Line = Schema.Struct({
  id: Schema.Int,
  /** The last event that it shares with another line. */
  parent: Schema.NullOr(Schema.Struct({ ...Place.fields, hash: Schema.String })),
});
export type Line = typeof Line.Type;

/** "superseded" is the history that an undo or an amendment replaced. */
export const TimelineKind = Schema.Literals(["main", "branch", "what-if", "abandoned", "superseded"]);
export type TimelineKind = typeof TimelineKind.Type;

/** How a timeline came to point at another line. */
export const Move = Schema.Literals(["rewind", "undo", "amend", "insert", "promote", "merge"]);
export type Move = typeof Move.Type;

/** A named pointer to a line. */
export interface Timeline {
  readonly id: number;
  readonly name: string;
  /** Names that it had before, which links and scripts may still use. */
  readonly formerNames: readonly string[];
  /** Those of them that it had while the players could see it. */
  readonly sharedNames: readonly string[];
  readonly line: number;
  readonly kind: TimelineKind;
  /** For a history that was set aside, the id of the timeline that it was the history of. */
  readonly keptFrom?: number;
  readonly madeBy: string;
  readonly archived: boolean;
  /** The players can see it. The main timeline always is. */
  readonly shared: boolean;
}

export const KeyKind = Schema.Literals(["open", "hidden"]);
export type KeyKind = typeof KeyKind.Type;

/** A line that begins by retelling another history, and so knows all that the other held. */
export interface Descent {
  readonly line: number;
  /** The last event that the retelling wrote. A fork before it knows only its own events. */
  readonly until: number;
  /** The head of the history that was retold. */
  readonly of: Place;
  readonly merge?: MergeRecord;
}

/** What a merge settled, so that no later one brings it again. */
export const MergeRecord = Schema.Struct({
  /** The timeline or the file. */
  source: Schema.String,
  by: Schema.String,
  /** The positions of the other side's commands that came in or were left out. */
  settled: Schema.Array(Schema.Int),
  /** The ids of the commands that stay here, although the other side took them out. */
  kept: Schema.Array(Schema.Int),
});
export type MergeRecord = typeof MergeRecord.Type;

/** A stretch of the log of a copy of this campaign, which a merge has kept. Its id is the position of the event that says so. */
export const Copy = Schema.Struct({
  id: Schema.Int,
  /** The log that it carries on: that of an earlier stretch, or 0 for this campaign's own. */
  continues: Schema.Int,
  /** The last position that it shares with that log. */
  after: Schema.Int,
  events: Schema.Int,
  file: Schema.String,
});
export type Copy = typeof Copy.Type;

/** Where a stretch's first event is kept: after the event that tells of the stretch, and the one that opens its line. */
export function firstKeptOf({ id }: Pick<Copy, "id">): number {
  return id + 2;
}

/** The projection of the campaign's own log. */
export interface Campaign {
  readonly name: string;
  readonly seeded: boolean;
  /** The owner comes first. */
  readonly members: readonly Actor[];
  readonly lines: readonly Line[];
  /** The main timeline comes first. */
  readonly timelines: readonly Timeline[];
  /** The heads that shared timelines had when they moved, or stopped being shared. */
  readonly onceShared: readonly Place[];
  /** The lines that begin with an amended command. */
  readonly amendments: readonly number[];
  readonly descents: readonly Descent[];
  readonly copies: readonly Copy[];
  /** The dice keys that copies have revealed. */
  readonly copiesSecrets: readonly string[];
  /** The first positions of hidden events that a DM has shown to the players. */
  readonly revealed: readonly number[];
  /** The ids of the keys that the engine rolls with now. */
  readonly keys: Readonly<Record<KeyKind, number>>;
  /** Every key that has not been revealed. */
  readonly secretKeys: readonly { readonly key: number; readonly kind: KeyKind }[];
}

export const MAIN_TIMELINE = "main";

export function mainTimeline(campaign: Campaign): Timeline {
  return campaign.timelines[0] ?? refuse(`The campaign has no timeline. Run "silvercord verify".`, "storage");
}

export function findMember({ members }: Campaign, name: string): Actor {
  const named = members.map((member) => ({ id: member.name, name: member.name, member }));
  return findNamed("member", named, name).member;
}

export function findTimeline(timelines: readonly Timeline[], name: string): Timeline {
  return findNamed("timeline", namesOf(timelines), name).timeline;
}

export function namesOf(timelines: readonly Timeline[]): (Named & { readonly timeline: Timeline })[] {
  return timelines.map((timeline) => ({
    id: timeline.name,
    name: timeline.name,
    aliases: timeline.formerNames,
    timeline,
  }));
}

/** The timeline that a history was set aside from. One that has since been promoted is now the main one. */
export function formerHome(
  campaign: Pick<Campaign, "timelines">,
  { keptFrom }: Timeline,
): Timeline | undefined {
  return keptFrom === undefined
    ? undefined
    : (campaign.timelines.find(({ id }) => id === keptFrom) ?? campaign.timelines[0]);
}
