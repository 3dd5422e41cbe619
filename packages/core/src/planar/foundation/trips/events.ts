import * as Schema from "effect/Schema";
import { defineEvent } from "../../../engine/log/fact.ts";
import { spokenDuration } from "../../../engine/time/game-time.ts";
import { partyDoes, partyIs } from "../../../tabletop/roster/party-words.ts";
import { Ref } from "../../../text/names.ts";
import { counted, listOf } from "../../../text/words.ts";
import { ASTRAL, thePlane } from "../planes/planes.ts";
import { Progress } from "./trips.ts";

const aboutTrip = { trip: Schema.String, party: Ref };

export const TripStarted = defineEvent(
  "TripStarted",
  Schema.Struct({
    ...aboutTrip,
    through: Ref,
    from: Ref,
    to: Ref,
    method: Schema.String,
    crossings: Schema.Int,
    site: Schema.optionalKey(Schema.String),
  }),
  {
    tell: ({ party, through, from, to }) => {
      const setOut = `${partyDoes(party, "set")} out`;
      if (to.id === through.id) {
        return {
          text: `${setOut} ${from.id === to.id ? "through" : "into"} ${thePlane(to)}`,
          tone: "notable",
        };
      }
      const way = from.id === through.id ? "from" : "through";
      return { text: `${setOut} ${way} ${thePlane(through)}, bound for ${thePlane(to)}`, tone: "notable" };
    },
    landmark: "departure",
  },
);

export const TripTimed = defineEvent("TripTimed", Schema.Struct({ ...aboutTrip, seconds: Schema.Int }), {
  hidden: true,
  tell: ({ seconds }) => `The way will take ${spokenDuration(seconds)}`,
});

export const TripDelayed = defineEvent(
  "TripDelayed",
  Schema.Struct({ ...aboutTrip, seconds: Schema.Int, checks: Schema.Int }),
  {
    hidden: true,
    tell: ({ seconds, checks }) =>
      `The trip will take ${listOf([
        ...(seconds > 0 ? [`${spokenDuration(seconds)} longer`] : []),
        ...(checks > 0 ? [counted(checks, "more encounter check")] : []),
      ])}`,
    outcome: () => "Delayed",
    subject: ({ trip }) => trip,
  },
);

export const TripDiverted = defineEvent("TripDiverted", Schema.Struct({ ...aboutTrip, to: Ref }), {
  hidden: true,
  tell: ({ party, to }) => ({ text: `${partyIs(party)} now headed for ${thePlane(to)}`, tone: "notable" }),
  subject: ({ trip }) => trip,
});

export const PartyLost = defineEvent(
  "PartyLost",
  Schema.Struct({
    ...aboutTrip,
    since: Schema.Int,
    durationSeconds: Schema.Int,
    endsOn: Ref,
    turnsBack: Schema.Boolean,
  }),
  {
    hidden: true,
    tell: ({ party, durationSeconds }) => ({
      text: `${partyIs(party)} lost for ${spokenDuration(durationSeconds)}`,
      tone: "danger",
    }),
    landmark: "peril",
    subject: ({ trip }) => trip,
  },
);

export const TripPaused = defineEvent("TripPaused", Schema.Struct({ ...aboutTrip, resumesAt: Progress }), {
  hidden: true,
  tell: ({ party }) => ({
    text: "The trip pauses",
    tone: "quiet",
    next: { text: "Paused. Run the encounter, then:", words: ["continue", party.name] },
  }),
  outcome: () => "Paused at an encounter",
});

export const TripResumed = defineEvent(
  "TripResumed",
  Schema.Struct({ ...aboutTrip, at: Progress, auto: Schema.Boolean }),
  { hidden: true, tell: ({ party }) => `${partyDoes(party, "travel")} on` },
);

export const TripCompleted = defineEvent(
  "TripCompleted",
  Schema.Struct({
    ...aboutTrip,
    through: Ref,
    plane: Ref,
    outcome: Schema.Literals(["arrived", "off-course", "turned-back"]),
    /** The party has stopped short of this plane, without entering it. */
    beside: Schema.optionalKey(Ref),
  }),
  {
    tell: ({ party, through, plane, outcome, beside }) => {
      const place = `${beside ? "beside" : "on"} ${thePlane(beside ?? plane)}`;
      const verb = beside || through.id === plane.id ? "halt" : "arrive";
      if (outcome === "arrived") return { text: `${partyDoes(party, verb)} ${place}`, tone: "good" };
      if (!beside && through.id === plane.id && plane.id === ASTRAL) {
        return { text: `${partyIs(party)} no longer lost, but still ${place}`, tone: "notable" };
      }
      const text =
        outcome === "off-course"
          ? `${partyDoes(party, "come")} out off course, ${place}`
          : `${partyDoes(party, "find")} the way back to ${thePlane(plane)}`;
      return { text, tone: "notable" };
    },
    outcome: ({ outcome }) =>
      ({
        arrived: "Arrives",
        "off-course": "Comes out on another plane",
        "turned-back": "Lost, and turned back",
      })[outcome],
    landmark: "arrival",
    subject: ({ trip }) => trip,
  },
);

export const TripCalledOff = defineEvent("TripCalledOff", Schema.Struct(aboutTrip), {
  tell: () => "The trip is over",
  landmark: "arrival",
});
