import * as Schema from "effect/Schema";
import { formatDuration } from "../../base/game-time.ts";
import { Ref } from "../../base/names.ts";
import { defineEvent } from "../../log/fact.ts";
import { thePlane } from "../planes/planes.ts";
import { partyDoes, partyIs } from "../roster/party-words.ts";

const aboutTrip = { trip: Schema.String, party: Ref };

export const TripStarted = defineEvent(
  "TripStarted",
  Schema.Struct({ ...aboutTrip, through: Ref, from: Ref, to: Ref, method: Schema.String }),
  {
    tell: ({ party, through, to }) => ({
      text: `${partyDoes(party, "set")} out through ${thePlane(through)}, bound for ${thePlane(to)}`,
      tone: "notable",
    }),
  },
);

export const TripTimed = defineEvent("TripTimed", Schema.Struct({ ...aboutTrip, seconds: Schema.Int }), {
  hidden: true,
  tell: ({ seconds }) => `The way will take ${formatDuration(seconds)}`,
});

export const TripDelayed = defineEvent("TripDelayed", Schema.Struct({ ...aboutTrip, seconds: Schema.Int }), {
  hidden: true,
  tell: ({ seconds }) => `The trip will take ${formatDuration(seconds)} longer`,
  outcome: () => "Delayed",
  subject: ({ trip }) => trip,
});

export const TripDiverted = defineEvent("TripDiverted", Schema.Struct({ ...aboutTrip, to: Ref }), {
  hidden: true,
  tell: ({ party, to }) => ({ text: `${partyIs(party)} now headed for ${thePlane(to)}`, tone: "notable" }),
  subject: ({ trip }) => trip,
});

export const PartyLost = defineEvent(
  "PartyLost",
  Schema.Struct({ ...aboutTrip, since: Schema.Int, durationSeconds: Schema.Int, endsOn: Ref }),
  {
    hidden: true,
    tell: ({ party, durationSeconds }) => ({
      text: `${partyIs(party)} lost for ${formatDuration(durationSeconds)}`,
      tone: "danger",
    }),
    subject: ({ trip }) => trip,
  },
);

export const TripPaused = defineEvent(
  "TripPaused",
  Schema.Struct({ ...aboutTrip, resumesAt: Schema.String }),
  {
    hidden: true,
    tell: ({ party }) => ({
      text: "The trip pauses",
      tone: "quiet",
      next: { text: "Paused. Run the encounter, then:", words: ["continue", party.name] },
    }),
    outcome: () => "Paused at an encounter",
  },
);

export const TripResumed = defineEvent(
  "TripResumed",
  Schema.Struct({ ...aboutTrip, stage: Schema.String, auto: Schema.Boolean }),
  { hidden: true, tell: ({ party }) => `${partyDoes(party, "travel")} on` },
);

export const TripCompleted = defineEvent(
  "TripCompleted",
  Schema.Struct({
    ...aboutTrip,
    plane: Ref,
    outcome: Schema.Literals(["arrived", "off-course", "turned-back"]),
  }),
  {
    tell: ({ party, plane, outcome }) => {
      const place = thePlane(plane);
      if (outcome === "arrived") return { text: `${partyDoes(party, "arrive")} on ${place}`, tone: "good" };
      const text =
        outcome === "off-course"
          ? `${partyDoes(party, "come")} out off course, on ${place}`
          : `${partyDoes(party, "find")} the way back to ${place}`;
      return { text, tone: "notable" };
    },
    outcome: ({ outcome }) =>
      ({
        arrived: "Arrives",
        "off-course": "Comes out on another plane",
        "turned-back": "Lost, and turned back",
      })[outcome],
    subject: ({ trip }) => trip,
  },
);

export const TripCalledOff = defineEvent("TripCalledOff", Schema.Struct(aboutTrip), {
  tell: () => "The trip is over",
});

export const TimeAdvanced = defineEvent("TimeAdvanced", Schema.Struct({ seconds: Schema.Int }), {
  tell: ({ seconds }) => `The campaign moves on by ${formatDuration(seconds)}`,
});
