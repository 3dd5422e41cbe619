import * as Schema from "effect/Schema";
import { defineEvent } from "../../../engine/log/fact.ts";
import { formatDate } from "../../../engine/time/game-time.ts";
import { partyDoes, partyIs, theParty } from "../../../tabletop/roster/party-words.ts";
import { Ref } from "../../../text/names.ts";
import { capitalised } from "../../../text/words.ts";
import { thePlane } from "../planes/planes.ts";
import { MEMORY_DAYS } from "./daily-checks.ts";

/** A new site, or the whole of what a known one now is. */
export const SiteRecorded = defineEvent(
  "SiteRecorded",
  Schema.Struct({ site: Ref, plane: Ref, implied: Schema.Boolean }),
  {
    hidden: true,
    tell: ({ site, plane, implied }) =>
      implied ? undefined : `${capitalised(site.name)} is a site on ${thePlane(plane)}`,
  },
);

export const SiteRemoved = defineEvent("SiteRemoved", Schema.Struct({ site: Ref }), {
  hidden: true,
  tell: ({ site }) => `${capitalised(site.name)} is removed from the sites`,
});

export const SiteReached = defineEvent(
  "SiteReached",
  Schema.Struct({ party: Ref, site: Ref, inPassing: Schema.Boolean }),
  {
    tell: ({ party, site, inPassing }) =>
      inPassing ? undefined : `${partyDoes(party, "come")} to ${site.name}`,
  },
);

export const SiteLeft = defineEvent("SiteLeft", Schema.Struct({ party: Ref, site: Ref }), {
  tell: ({ party, site }) => `${partyDoes(party, "leave")} ${site.name}`,
});

export const TripLaunched = defineEvent(
  "TripLaunched",
  Schema.Struct({ party: Ref, site: Ref, from: Ref, leavesPlane: Schema.Boolean }),
  { hidden: true },
);

export const LaterVisitNoted = defineEvent(
  "LaterVisitNoted",
  Schema.Struct({ site: Ref, by: Ref, at: Schema.Int }),
  {
    hidden: true,
    tell: ({ site, by, at }, { calendar }) => ({
      text:
        `Take care: ${site.name} has already been played on a later date, ${formatDate(at, calendar)}, ` +
        `with ${theParty(by)}. What was found there then must still come true`,
      tone: "danger",
    }),
  },
);

export const SiteMisplaced = defineEvent("SiteMisplaced", Schema.Struct({ site: Ref, on: Ref, from: Ref }), {
  hidden: true,
  tell: ({ site, on, from }) => ({
    text: `${capitalised(site.name)} is recorded on ${thePlane(on)}, yet this trip starts from ${thePlane(from)} ("site set --plane" moves it)`,
    tone: "notable",
  }),
});

export const PartyFellBehind = defineEvent("PartyFellBehind", Schema.Struct({ party: Ref }), {
  tell: ({ party }) => ({
    text: `${partyIs(party)} over ${MEMORY_DAYS} days behind the campaign, and the breaches and holes of those days are no longer kept`,
    tone: "notable",
  }),
});
