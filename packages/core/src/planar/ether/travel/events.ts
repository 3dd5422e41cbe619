import * as Schema from "effect/Schema";
import { defineEvent } from "../../../engine/log/fact.ts";
import { MINUTE, spokenDuration } from "../../../engine/time/game-time.ts";
import { partyDoes, partyIs } from "../../../tabletop/roster/party-words.ts";
import { Ref } from "../../../text/names.ts";
import { capitalised, counted, listOf } from "../../../text/words.ts";
import { innerRule } from "../../foundation/credits.ts";
import { isOffCourse, Leg, Mode, Pace, Reckoning } from "../ether.ts";
import { describePace, inMiles, secondsFor } from "../measures.ts";
import { describeTruth, Errors } from "./distortion.ts";
import { describeMode } from "./modes.ts";
import { describePosition } from "./position.ts";

const aboutTrip = { trip: Schema.String, party: Ref };

export const WayChosen = defineEvent(
  "WayChosen",
  Schema.Struct({
    ...aboutTrip,
    home: Ref,
    mode: Mode,
    dry: Schema.Boolean,
    leg: Schema.NullOr(Leg),
    /** What the way takes for granted about the place. */
    provisos: Schema.Array(Schema.String),
  }),
  {
    tell: ({ mode, leg, provisos }) => {
      const way = [leg && describePace(leg), describeMode(mode)].filter(Boolean).join(", ");
      const lead = leg ? `${leg.navigator.name} sets a course:` : "The way lies";
      return [...(way ? [`${lead} ${way}`] : []), ...provisos].join("\n") || undefined;
    },
  },
);

export const CourseRolled = defineEvent(
  "CourseRolled",
  Schema.Struct({ ...aboutTrip, truth: Pace, errors: Errors }),
  {
    hidden: true,
    tell: ({ truth, errors }) =>
      errors.distance === 0 && errors.speed === 0
        ? undefined
        : { text: `In truth it will be ${describeTruth(truth, errors)}`, tone: "notable" },
    outcome: ({ errors: { distance } }) =>
      distance === 0 ? "Goes the distance meant" : distance > 0 ? "Overshoots" : "Falls short",
    subject: ({ trip }) => trip,
  },
);

export const MilesCovered = defineEvent(
  "MilesCovered",
  Schema.Struct({
    ...aboutTrip,
    /** How much of the leg is now behind the party, from 0 to 1. */
    share: Schema.Finite,
    /** Since it last stopped. */
    believedMiles: Schema.Finite,
    trueMiles: Schema.Finite,
    /** Since the leg began. */
    milesOut: Schema.Finite,
    /** At the leg's end: what is left over toward the next ten-mile check. */
    uncheckedFeet: Schema.optionalKey(Schema.Int),
  }),
  {
    hidden: true,
    tell: ({ milesOut, uncheckedFeet }) =>
      uncheckedFeet === undefined ? `${capitalised(inMiles(milesOut))} out` : undefined,
  },
);

export const LegEnded = defineEvent("LegEnded", Schema.Struct({ ...aboutTrip, believed: Pace }), {
  tell: ({ party, believed }) =>
    `${partyDoes(party, "reckon")} on having come ${inMiles(believed.miles)}, in ${spokenDuration(Math.ceil(secondsFor(believed) / MINUTE) * MINUTE)}`,
  subject: ({ trip }) => trip,
});

export const PartyStrayed = defineEvent("PartyStrayed", Schema.Struct({ ...aboutTrip, how: Schema.String }), {
  hidden: true,
  tell: ({ party, how }) => ({ text: `${partyIs(party)} ${how}`, tone: "notable" }),
  outcome: () => "Strays from the line",
  subject: ({ trip }) => trip,
});

export const CycloneRose = defineEvent("CycloneRose", Schema.Struct(aboutTrip), {
  tell: () => ({ text: "The Ether Cyclone rises", tone: "danger" }),
  outcome: () => "Meets the Ether Cyclone",
});

export const CycloneStruck = defineEvent(
  "CycloneStruck",
  Schema.Struct({ ...aboutTrip, effect: Schema.String, text: Schema.String, carriesOff: Schema.Boolean }),
  { hidden: true, tell: ({ text }) => text, subject: ({ trip }) => trip },
);

export const StormFaced = defineEvent(
  "StormFaced",
  Schema.Struct({ ...aboutTrip, leader: Ref, saved: Schema.Boolean }),
  {
    tell: ({ leader, saved }) =>
      saved
        ? { text: `${leader.name} holds the party in the ether`, tone: "good" }
        : { text: `${leader.name} cannot hold the party against the storm`, tone: "danger" },
    subject: ({ trip }) => trip,
  },
);

export const PositionFixed = defineEvent(
  "PositionFixed",
  Schema.Struct({ party: Ref, seconds: Schema.Int, reckoning: Reckoning }),
  {
    tell: ({ party, seconds, reckoning }) => ({
      text: `${partyDoes(party, "find")} a landmark in ${spokenDuration(seconds)}: ${
        isOffCourse(reckoning) ? describePosition(reckoning) : "the reckoning was right"
      }`,
      tone: "notable",
    }),
  },
);

export const InnerPlanesLeft = defineEvent(
  "InnerPlanesLeft",
  Schema.Struct({
    characters: Schema.Array(Schema.String),
    /** Those for whom it was a full trip, with their new counts. */
    credited: Schema.Array(Schema.Struct({ character: Ref, trips: Schema.Int })),
  }),
  {
    tell: ({ credited }) => {
      const counts = credited.map(
        ({ character, trips }) => `${counted(trips, "ether trip")} for ${character.name}`,
      );
      return counts.length === 0 ? undefined : { text: `That makes ${listOf(counts)}`, tone: "quiet" };
    },
    rule: innerRule("A full trip is an entry to the Inner Planes, at least one mile of travel, and an exit."),
  },
);
