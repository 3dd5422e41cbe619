import * as Schema from "effect/Schema";
import { defineEvent } from "../log/fact.ts";
import { KeyKind, Line, Place, TimelineKind } from "./campaign.ts";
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
  Schema.Struct({ timeline: TimelineRef, line: Schema.Int, kind: TimelineKind, madeBy: Schema.String }),
  {
    hidden: true,
    tell: ({ timeline, kind }) =>
      kind === "abandoned" || kind === "superseded"
        ? `What was played is kept as the timeline ${timeline.name}`
        : `The timeline ${timeline.name} is made`,
  },
);

export const TimelineMoved = defineEvent(
  "TimelineMoved",
  Schema.Struct({
    timeline: TimelineRef,
    /** Where its head was. */
    from: Place,
    line: Schema.Int,
    by: Schema.Literals(["rewind", "undo", "amend", "promote"]),
  }),
  {
    tell: ({ timeline, by }) => ({
      text: {
        rewind: `The timeline ${timeline.name} is rewound`,
        undo: `Something is undone on the timeline ${timeline.name}`,
        amend: `A command is corrected on the timeline ${timeline.name}`,
        promote: `The timeline ${timeline.name} takes another course`,
      }[by],
      tone: "notable",
    }),
  },
);

/** The main timeline has moved to this one's line. It takes its place, and answers to its name too. */
export const TimelinePromoted = defineEvent("TimelinePromoted", Schema.Struct({ timeline: TimelineRef }), {
  hidden: true,
  tell: ({ timeline }) => `The timeline ${timeline.name} becomes the main timeline`,
});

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
  { tell: ({ seq, text }) => ({ text: `Event #${seq} is revealed. ${text}`, tone: "notable" }) },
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
