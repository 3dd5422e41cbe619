import * as Schema from "effect/Schema";
import { Unset, withUnset } from "../../../engine/catalogue/unset.ts";
import { defineEvent } from "../../../engine/log/fact.ts";
import { partyDoes } from "../../../tabletop/roster/party-words.ts";
import { Ref } from "../../../text/names.ts";
import { capitalised } from "../../../text/words.ts";
import { astralRule } from "../credits.ts";
import { describeRates } from "./lore.ts";
import { Plane, PlaneDetails, PlaneOutline, thePlane } from "./planes.ts";

// Each is hidden if its plane is secret. Format 1 put the description in the first two.

export const PlaneAdded = defineEvent("PlaneAdded", Plane, {
  tell: ({ name, secret }) => `${name} is added to the planes${secret ? ", in secret" : ""}`,
});

export const PlaneChanged = defineEvent(
  "PlaneChanged",
  Plane.mapFields(({ closed: _, ...open }) => ({ ...open, unset: Unset })),
  {
    tell: ({ unset, ...plane }) =>
      withUnset(`The record of ${thePlane(plane)} is changed${plane.secret ? ", in secret" : ""}`, unset, {
        alias: "added names",
        aliases: "added names",
        touches: "its own list of planes touched",
        about: "description",
      }),
  },
);

export const PlaneRenamed = defineEvent("PlaneRenamed", Schema.Struct({ plane: Ref, name: Schema.String }), {
  tell: ({ plane, name }) => `${capitalised(thePlane(plane))} is now called ${name}`,
});

export const PlaneRemoved = defineEvent("PlaneRemoved", Schema.Struct({ plane: Ref }), {
  tell: ({ plane }) => `${capitalised(thePlane(plane))} is removed from the planes`,
});

export const PlaneClosed = defineEvent("PlaneClosed", Schema.Struct({ plane: Ref, closed: Schema.Boolean }), {
  hidden: true,
  tell: ({ plane, closed }) =>
    `${capitalised(thePlane(plane))} is ${closed ? "closed against" : "open to"} the Astral`,
  rule: astralRule("A deity can make its realm opaque, so that nobody looks in or enters from the Astral."),
});

/** All of a plane's details, as they now are. */
export const PlaneDetailed = defineEvent(
  "PlaneDetailed",
  Schema.Struct({ plane: Ref, ...PlaneDetails.fields, unset: Unset }),
  {
    hidden: true,
    tell({ plane, about, unset, ...rates }) {
      const lines = [...describeRates(rates), ...(about ? [`Whoever arrives is told: ${about}`] : [])];
      return withUnset(
        `${capitalised(thePlane(plane))}: ${lines.join(" ") || "nothing is out of the usual"}`,
        unset,
        {
          about: "description",
          healing: "its own rate of healing",
          day: "its own rate of time",
        },
      );
    },
  },
);

/** A party has reached a secret plane, or has learned what it now is. */
export const PlaneFound = defineEvent("PlaneFound", Schema.Struct({ party: Ref, plane: PlaneOutline }), {
  tell: ({ party, plane }) => ({
    text: `${partyDoes(party, "know")} of ${thePlane(plane)} now`,
    tone: "notable",
  }),
});

export const PlaneDescribed = defineEvent(
  "PlaneDescribed",
  Schema.Struct({ party: Ref, plane: Ref, lines: Schema.Array(Schema.String) }),
  { tell: ({ lines }) => ({ text: lines.join(" "), tone: "quiet" }) },
);
