import * as Schema from "effect/Schema";
import { Unset, withUnset } from "../../engine/catalogue/unset.ts";
import { defineEvent, ownRule } from "../../engine/log/fact.ts";
import { formatDate, spokenDuration } from "../../engine/time/game-time.ts";
import { partyIs } from "../../tabletop/roster/party-words.ts";
import { Ref } from "../../text/names.ts";
import { capitalised, counted } from "../../text/words.ts";
import { breachRule } from "../foundation/credits.ts";
import { thePlane } from "../foundation/planes/planes.ts";
import { Breach, Candidate, endOf, Plan, ROUND } from "./breaches.ts";
import { appearanceOf, effectsOf } from "./effects.ts";

export const SiteMarked = defineEvent(
  "SiteMarked",
  Schema.Struct({ ...Candidate.fields, site: Ref, unset: Unset }),
  {
    hidden: true,
    tell: ({ site, cause, chance, recurring, unset }) =>
      withUnset(
        `${capitalised(site.name)} is a candidate for ${recurring ? "breach after breach" : "a breach"}` +
          `${chance === undefined ? "" : `, at ${chance}% a day`}${cause ? `: ${cause}` : ""}`,
        unset,
        { chance: "its own chance", recurring: "recurrence" },
      ),
    rule: breachRule(
      "An energetic event, a planar trip launched there or the DM's wish makes a site a candidate.",
    ),
  },
);

export const SiteRelieved = defineEvent("SiteRelieved", Schema.Struct({ site: Ref }), {
  hidden: true,
  tell: ({ site }) => `${capitalised(site.name)} is no longer a candidate for a breach`,
});

export const SitesChecked = defineEvent("SitesChecked", Schema.Struct({ at: Schema.Int }), { hidden: true });

export const BreachPlanned = defineEvent("BreachPlanned", Plan, {
  hidden: true,
  tell: ({ site, at }, { calendar }) => `A breach will open at ${site.name} on ${formatDate(at, calendar)}`,
});

export const BreachCalledOff = defineEvent(
  "BreachCalledOff",
  Schema.Struct({ breach: Schema.String, site: Ref }),
  {
    hidden: true,
    tell: ({ site }) => `The breach planned for ${site.name} will not open`,
  },
);

export const BreachOpened = defineEvent("BreachOpened", Breach, {
  hidden: true,
  landmark: "peril",
  tell: (breach, { calendar }) => {
    const { site, from, severity, onsetSeconds, durationSeconds } = breach;
    const onset = counted(onsetSeconds / ROUND, "round");
    return {
      text: [
        `${capitalised(site.name)} has ${appearanceOf(breach)}${from ? `, from ${thePlane({ name: from })}` : ""}`,
        `It comes with ${onset} of light, wind and rumbling, and lasts ${spokenDuration(durationSeconds)}, until ${formatDate(endOf(breach), calendar)}.`,
        ...effectsOf(breach),
      ].join("\n"),
      tone: severity === "minor" ? "notable" : "danger",
    };
  },
  outcome: ({ severity }) => `A ${severity} breach`,
});

export const PartyCaught = defineEvent("PartyCaught", Schema.Struct({ party: Ref, site: Ref }), {
  hidden: true,
  tell: ({ party, site }) => ({
    text: `${partyIs(party)} at ${site.name} as it opens`,
    tone: "danger",
    next: { text: "To go in again:", words: ["breach", "enter", party.name, site.name] },
  }),
});

export const BreachClosed = defineEvent(
  "BreachClosed",
  Schema.Struct({ breach: Schema.String, site: Ref, endedAt: Schema.Int }),
  {
    hidden: true,
    tell: ({ site }) => `The breach at ${site.name} recedes, and is gone`,
    subject: ({ breach }) => breach,
    rule: breachRule("A breach recedes as it came, and takes as long about it."),
  },
);

/** It tells what a party can see for itself: not how long the breach will last, nor what lies beyond. */
export const BreachSeen = defineEvent(
  "BreachSeen",
  Schema.Struct({ party: Ref, site: Ref, lines: Schema.Array(Schema.String) }),
  { tell: ({ lines }) => ({ text: lines.join("\n"), tone: "notable" }) },
);

export const BreachTried = defineEvent(
  "BreachTried",
  Schema.Struct({ character: Ref, crosses: Schema.Boolean, willingly: Schema.Boolean }),
  {
    tell: ({ character: { name }, crosses, willingly }) => {
      if (!crosses) return `${name} stays on this side`;
      return willingly ? `${name} finds the way through` : { text: `${name} slips through`, tone: "danger" };
    },
    outcome: ({ character, crosses }) => `${character.name} ${crosses ? "crosses" : "stays"}`,
  },
);

export const BreachLeft = defineEvent("BreachLeft", Schema.Struct({ party: Ref, site: Ref }), {
  tell: ({ party }) => `${partyIs(party)} at the edge of the breach, outside it`,
  rule: ownRule(
    "A party at a site is inside its breach, unless it keeps to the edge. One that is caught by fire gets out in a round.",
  ),
});

/** `rounds` is left out where the breach ended before they came out. */
export const BreachOutlasted = defineEvent(
  "BreachOutlasted",
  Schema.Struct({ seconds: Schema.Int, rounds: Schema.optionalKey(Schema.Int) }),
  {
    tell: ({ seconds, rounds }) => ({
      text: `${rounds ? `Inside, ${counted(rounds, "round")} passed` : "In a blink the breach is gone"}. Outside, ${spokenDuration(seconds)} went by`,
      tone: "notable",
    }),
    rule: breachRule("Where time flows, a round inside a breach is a year outside it."),
  },
);

export const DemiplaneEnded = defineEvent("DemiplaneEnded", Schema.Struct({ plane: Ref }), {
  tell: ({ plane }) => ({
    text: `${capitalised(thePlane(plane))} ends with its breach`,
    tone: "notable",
  }),
  rule: ownRule("Whoever is in a demiplane when its breach ends is left at the breach's site."),
});
