import * as Schema from "effect/Schema";
import { Unset, withUnset } from "../../engine/catalogue/unset.ts";
import { defineEvent, ownRule } from "../../engine/log/fact.ts";
import { namesOf, partyDoes } from "../../tabletop/roster/party-words.ts";
import { Ref } from "../../text/names.ts";
import { capitalised } from "../../text/words.ts";
import { describeEnd, describeSighting, describeTimes, End, Portal, Sighting } from "./portals.ts";

/** A new portal, or the whole of what a known one now is. */
export const PortalRecorded = defineEvent(
  "PortalRecorded",
  Schema.Struct({ ...Portal.fields, from: End, to: End, unset: Unset }),
  {
    hidden: true,
    tell: ({ unset, ...portal }, { calendar }) =>
      withUnset(
        [
          `${capitalised(portal.name)} is a portal ${describeSighting(portal)}`,
          describeTimes(portal, calendar) ?? [],
        ]
          .flat()
          .join("; "),
        unset,
        { date: "first opening", for: "time that it stays open", every: "interval" },
      ),
  },
);

export const PortalRemoved = defineEvent("PortalRemoved", Schema.Struct({ portal: Ref }), {
  hidden: true,
  tell: ({ portal }) => `The portal ${portal.name} is removed`,
});

/** With no party, it is common knowledge. */
export const PortalFound = defineEvent(
  "PortalFound",
  Schema.Struct({ party: Schema.optionalKey(Ref), portal: Sighting }),
  {
    tell: ({ party, portal }) => ({
      text: `${party ? partyDoes(party, "find") : "All know of"} the portal ${portal.name}, ${describeSighting(portal)}`,
      tone: "notable",
    }),
  },
);

/** `portal` is what the passing has shown of it, and `to` where they come out. */
export const PortalPassed = defineEvent(
  "PortalPassed",
  Schema.Struct({ party: Ref, characters: Schema.Array(Ref), portal: Sighting, to: End }),
  {
    tell: ({ characters, portal: { name, key }, to }) => ({
      text: `${namesOf(characters)} ${characters.length > 1 ? "step" : "steps"} through ${name}${key ? `, with the key ${key},` : ""} to ${describeEnd(to)}`,
      tone: "notable",
    }),
    outcome: () => "Passes through the portal",
    landmark: "arrival",
    rule: ownRule(
      "A portal takes no time and no roll. It needs its key, if it has one, and has to be open on the party's own date.",
    ),
  },
);
