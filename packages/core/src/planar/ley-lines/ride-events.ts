import * as Schema from "effect/Schema";
import { defineEvent } from "../../engine/log/fact.ts";
import { partyDoes, partyIs, theParty } from "../../tabletop/roster/party-words.ts";
import { Ref } from "../../text/names.ts";
import { capitalised, listOf } from "../../text/words.ts";
import { leyRule } from "../foundation/credits.ts";
import { thePlane } from "../foundation/planes/planes.ts";
import { Baggage, describePoint } from "./lines.ts";

const atPoint = { party: Ref, line: Ref, km: Schema.Int };

export const RideBegan = defineEvent(
  "RideBegan",
  Schema.Struct({ ...atPoint, viewer: Ref, bonus: Schema.Int, conditions: Schema.Array(Schema.String) }),
  {
    tell: ({ party, line, km, viewer, bonus, conditions }) => ({
      text: `${partyDoes(party, "step")} onto ${describePoint(line, km)}, with ${viewer.name} in control at +${bonus}${conditions.length > 0 ? `, though still ${listOf(conditions)}` : ""}`,
      tone: "notable",
    }),
  },
);

/** `working` names every modifier. */
export const ControlKept = defineEvent("ControlKept", Schema.Struct({ ...atPoint, working: Schema.String }), {
  tell: ({ line, km, working }) => `${capitalised(describePoint(line, km))}: ${working}`,
});

export const ControlLost = defineEvent(
  "ControlLost",
  Schema.Struct({ ...atPoint, viewer: Ref, working: Schema.String, margin: Schema.Int }),
  {
    landmark: "peril",
    tell: ({ viewer, line, km, working, margin }) => ({
      text: `${viewer.name} loses control at ${describePoint(line, km)}, by ${margin}: difficulty ${working}`,
      tone: "danger",
    }),
    outcome: () => "Loses control",
    rule: leyRule(
      "A failed control roll throws everyone off the line, and each person, mount and wagon rolls a mishap.",
    ),
  },
);

export const RideEnded = defineEvent("RideEnded", Schema.Struct({ ...atPoint, expelled: Schema.Boolean }), {
  tell: ({ party, line, km, expelled }) =>
    expelled
      ? { text: `${partyIs(party)} thrown out at ${describePoint(line, km)}`, tone: "notable" }
      : { text: `${partyDoes(party, "arrive")} at ${describePoint(line, km)}`, tone: "good" },
  outcome: ({ expelled }) => (expelled ? undefined : "Arrives"),
});

/** It befalls a character, or else a mount or a wagon, whose record is kept by `BaggageMarked`. */
export const MishapSuffered = defineEvent(
  "MishapSuffered",
  Schema.Struct({
    who: Schema.String,
    text: Schema.String,
    condition: Schema.optionalKey(Schema.Struct({ character: Schema.String, name: Schema.String })),
  }),
  { tell: ({ who, text }) => `${capitalised(who)}: ${text}` },
);

export const TransitRolled = defineEvent(
  "TransitRolled",
  Schema.Struct({ who: Schema.String, to: Schema.NullOr(Ref) }),
  {
    tell: ({ who, to }) =>
      to
        ? { text: `${capitalised(who)} is flung to ${thePlane(to)}`, tone: "danger" }
        : `${capitalised(who)} stays on this plane`,
    outcome: ({ who, to }) => `${capitalised(who)} ${to ? "is flung to another plane" : "escapes a transit"}`,
  },
);

export const PartyWentAstray = defineEvent("PartyWentAstray", Schema.Struct({ ...atPoint, plane: Ref }), {
  tell: ({ party, line, plane }) => ({
    text: `From ${line.name}, a Planar Viewer can see ${theParty(party)} on ${thePlane(plane)}`,
    tone: "notable",
    next: { text: "For the odds of a rescue:", words: ["ley", "rescue-odds", party.name] },
  }),
});

export const LostReached = defineEvent(
  "LostReached",
  Schema.Struct({ viewer: Ref, lost: Ref, plane: Ref, working: Schema.String }),
  {
    tell: ({ viewer, lost, plane, working }) => ({
      text: `${viewer.name} reaches ${theParty(lost)} on ${thePlane(plane)}: difficulty ${working}`,
      tone: "good",
    }),
    outcome: () => "Reaches the lost",
  },
);

export const WayBackHeld = defineEvent("WayBackHeld", Schema.Struct(atPoint), {
  tell: ({ party, line }) => ({
    text: `${partyDoes(party, "have", "has")} a way back for as long as ${line.name} is active`,
    next: { text: "To try it:", words: ["ley", "return", party.name] },
  }),
});

export const WayBackFound = defineEvent(
  "WayBackFound",
  Schema.Struct({ viewer: Ref, working: Schema.String }),
  {
    tell: ({ viewer, working }) => ({
      text: `${viewer.name} finds the way back: difficulty ${working}`,
      tone: "good",
    }),
  },
);

export const CompanionsFound = defineEvent("CompanionsFound", Schema.Struct({ party: Ref, others: Ref }), {
  tell: ({ party, others }) => ({
    text: `${partyIs(others)} there too`,
    next: { text: "To make them one party:", words: ["party", "merge", party.name, others.name] },
  }),
});

export const ConditionsCleared = defineEvent(
  "ConditionsCleared",
  Schema.Struct({ character: Ref, conditions: Schema.Array(Schema.String) }),
  { tell: ({ character, conditions }) => `${character.name} is no longer ${listOf(conditions, "or")}` },
);

/** The whole of how a mount or a wagon now stands. Its mishap has been told. */
export const BaggageMarked = defineEvent("BaggageMarked", Schema.Struct({ ...Baggage.fields, party: Ref }));

export const BaggageMended = defineEvent(
  "BaggageMended",
  Schema.Struct({ party: Ref, names: Schema.Array(Schema.String) }),
  { tell: ({ party, names }) => `${partyDoes(party, "have", "has")} ${listOf(names)} back in good order` },
);
