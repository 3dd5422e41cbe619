import * as Schema from "effect/Schema";
import { defineEvent } from "../log/fact.ts";
import { KeyKind, Line, TimelineKind } from "./campaign.ts";

// What happens to the campaign as a whole. These events stand on the campaign's own line, which is never rewound.

const TimelineRef = Schema.Struct({ id: Schema.Int, name: Schema.String });

export const CampaignFounded = defineEvent(
  "CampaignFounded",
  Schema.Struct({ name: Schema.String, owner: Schema.String, seeded: Schema.Boolean }),
  {
    tell: ({ name, seeded }) =>
      `${name} is founded${seeded ? ", with repeatable dice that are no secret" : ""}`,
  },
);

export const LineOpened = defineEvent("LineOpened", Line);

export const TimelineMade = defineEvent(
  "TimelineMade",
  Schema.Struct({ timeline: TimelineRef, line: Schema.Int, kind: TimelineKind, madeBy: Schema.String }),
  {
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
    line: Schema.Int,
    by: Schema.Literals(["rewind", "undo", "amend"]),
  }),
  {
    tell: ({ timeline, by }) =>
      ({
        rewind: `The timeline ${timeline.name} is rewound`,
        undo: `Something is undone on the timeline ${timeline.name}`,
        amend: `A command is corrected on the timeline ${timeline.name}`,
      })[by],
  },
);

/** The main timeline takes over the promoted one's line, and answers to its name too. */
export const TimelinePromoted = defineEvent("TimelinePromoted", Schema.Struct({ timeline: TimelineRef }), {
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
