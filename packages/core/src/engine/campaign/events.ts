import * as Schema from "effect/Schema";
import { StoredEvent, WithheldEvent } from "../log/event.ts";
import { defineEvent } from "../log/fact.ts";
import { refAt } from "../log/refs.ts";
import { Copy, KeyKind, Line, MergeRecord, Move, Place, TimelineKind } from "./campaign.ts";
import { Role, roleWithArticle } from "./roles.ts";

// Campaign-wide events. They stand on the campaign's own line, which is never rewound.

const TimelineRef = Schema.Struct({ id: Schema.Int, name: Schema.String });

export const CampaignFounded = defineEvent(
  "CampaignFounded",
  Schema.Struct({ name: Schema.String, owner: Schema.String, seeded: Schema.Boolean }),
  {
    tell: ({ name, seeded }) =>
      `${name} is founded${seeded ? ", with repeatable dice that are no secret" : ""}`,
  },
);

export const CampaignImported = defineEvent(
  "CampaignImported",
  Schema.Struct({ name: Schema.String, seeded: Schema.Boolean }),
  { tell: ({ name }) => `The campaign is imported as ${name}` },
);

export const LineOpened = defineEvent("LineOpened", Line);

export const TimelineMade = defineEvent(
  "TimelineMade",
  Schema.Struct({
    timeline: TimelineRef,
    line: Schema.Int,
    kind: TimelineKind,
    madeBy: Schema.String,
    /** For a what-if, the head of the history that it retells. */
    retells: Schema.optionalKey(Place),
    reason: Schema.optionalKey(Schema.String),
  }),
  {
    hidden: true,
    tell: ({ timeline, kind, reason }) =>
      kind === "abandoned" || kind === "superseded"
        ? `What was played is kept as the timeline ${timeline.name}`
        : withReason(`The timeline ${timeline.name} is made`, reason),
  },
);

export const TimelineMoved = defineEvent(
  "TimelineMoved",
  Schema.Struct({
    timeline: TimelineRef,
    /** Where its head was. */
    from: Place,
    line: Schema.Int,
    by: Move,
    reason: Schema.optionalKey(Schema.String),
  }),
  {
    tell: ({ timeline, by, reason }) => ({
      text: withReason(
        {
          rewind: `The timeline ${timeline.name} is rewound`,
          undo: `Something is undone on the timeline ${timeline.name}`,
          amend: `A command is corrected on the timeline ${timeline.name}`,
          insert: `Something is put into the past of the timeline ${timeline.name}`,
          promote: `The timeline ${timeline.name} takes another course`,
          merge: `Play from elsewhere is merged into the timeline ${timeline.name}`,
        }[by],
        reason,
      ),
      tone: "notable",
    }),
  },
);

/** A timeline, by default the main one, has moved to this one's line. It takes its place, and answers to its name too. */
export const TimelinePromoted = defineEvent(
  "TimelinePromoted",
  Schema.Struct({ timeline: TimelineRef, onto: Schema.optionalKey(TimelineRef) }),
  {
    hidden: true,
    tell: ({ timeline, onto }) =>
      `The timeline ${timeline.name} becomes ${onto ? `the timeline ${onto.name}` : "the main timeline"}`,
  },
);

/** It follows the move of a timeline to the line that a merge wrote. */
export const MergeSettled = defineEvent(
  "MergeSettled",
  Schema.Struct({ line: Schema.Int, ...MergeRecord.fields }),
  {
    hidden: true,
    tell: ({ source }) => `What was merged came from ${source}`,
  },
);

/** It follows the move of a timeline to a line without what the merge on another line brought. */
export const MergeTakenBack = defineEvent(
  "MergeTakenBack",
  Schema.Struct({ line: Schema.Int, merge: Schema.Int, source: Schema.String }),
  { hidden: true, tell: ({ source }) => `What was merged from ${source} is taken back` },
);

export const CopyKept = defineEvent("CopyKept", Copy, {
  tell: ({ file }) => `The record of a copy of this campaign is kept for the audit, from ${file}`,
});

export const CopyKeyRevealed = defineEvent(
  "CopyKeyRevealed",
  Schema.Struct({ kind: KeyKind, secret: Schema.String }),
  { tell: ({ kind, secret }) => `A copy's key for ${kind} rolls was ${secret}` },
);

/** One event of a copy. This and the next type stand on the stretch's own line, which no timeline names. */
export const CopyEventKept = defineEvent(
  "CopyEventKept",
  Schema.Struct({
    /** These two are the copy's. */
    position: Schema.Int,
    hash: Schema.String,
    /** If the copy had itself kept that event from elsewhere, the hash that it first had. */
    firstHash: Schema.optionalKey(Schema.String),
    /** The event itself, if it is a roll that was thrown there. */
    event: Schema.optionalKey(StoredEvent),
    /** What the copy printed, if it ended a game session. */
    receipt: Schema.optionalKey(Schema.String),
  }),
  { hidden: true },
);

/** A page of a copy's chain, with no secret in it, so that a player can follow it too. */
export const CopyChainKept = defineEvent(
  "CopyChainKept",
  Schema.Struct({
    copy: Schema.Int,
    links: Schema.Array(Schema.Union([StoredEvent, WithheldEvent])),
    /** The positions among them at which a game session ended. */
    receiptsAt: Schema.Array(Schema.Int),
  }),
);

export const TimelineRenamed = defineEvent(
  "TimelineRenamed",
  Schema.Struct({ timeline: TimelineRef, name: Schema.String }),
  { tell: ({ timeline, name }) => `The timeline ${timeline.name} is now called ${name}` },
);

export const TimelineArchived = defineEvent(
  "TimelineArchived",
  Schema.Struct({ timeline: TimelineRef, archived: Schema.Boolean }),
  {
    tell: ({ timeline, archived }) =>
      `The timeline ${timeline.name} is ${archived ? "archived" : "restored"}`,
  },
);

export const TimelineShared = defineEvent(
  "TimelineShared",
  Schema.Struct({ timeline: TimelineRef, shared: Schema.Boolean, head: Place }),
  {
    tell: ({ timeline, shared }) =>
      `The timeline ${timeline.name} is ${shared ? "" : "no longer "}shared with the players`,
  },
);

export const EventRevealed = defineEvent(
  "EventRevealed",
  Schema.Struct({ position: Schema.Int, seq: Schema.Int, text: Schema.String }),
  {
    tell: ({ position, text }) => ({
      text: `Event ${refAt(position)} is revealed. ${text}`,
      tone: "notable",
    }),
  },
);

const Membership = Schema.Struct({ name: Schema.String, role: Role });

export const MemberInvited = defineEvent("MemberInvited", Membership, {
  tell: ({ name, role }) => `${name} is invited as ${roleWithArticle(role)}`,
});

export const MemberRoleChanged = defineEvent("MemberRoleChanged", Membership, {
  tell: ({ name, role }) => `${name} is now ${roleWithArticle(role)}`,
});

export const MemberLinkRenewed = defineEvent("MemberLinkRenewed", Schema.Struct({ name: Schema.String }), {
  tell: ({ name }) => `${name} has a new link, and any earlier one stops working`,
});

export const MemberRevoked = defineEvent("MemberRevoked", Schema.Struct({ name: Schema.String }), {
  tell: ({ name }) => `${name} is no longer a member`,
});

export const DiceKeyAnnounced = defineEvent(
  "DiceKeyAnnounced",
  Schema.Struct({ key: Schema.Int, kind: KeyKind, hash: Schema.String }),
  { tell: ({ kind, hash }) => `A new key for ${kind} rolls is announced, by its hash ${hash}` },
);

export const DiceKeyRevealed = defineEvent(
  "DiceKeyRevealed",
  Schema.Struct({ key: Schema.Int, kind: KeyKind, secret: Schema.String }),
  { tell: ({ kind, secret }) => `The key for ${kind} rolls so far was ${secret}` },
);

function withReason(text: string, reason: string | undefined): string {
  return reason === undefined ? text : `${text}: ${reason}`;
}
