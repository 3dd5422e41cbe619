import { isAtLeast } from "../../engine/campaign/roles.ts";
import { clockOf } from "../../engine/time/clocks.ts";
import { formatDate } from "../../engine/time/game-time.ts";
import { withDetails } from "../../text/display.ts";
import type { PartyView } from "../roster/view.ts";
import { detailsOf, type Encounter, type EncountersWorld, encounterOf, summaryOf } from "./encounters.ts";
import { type EncounterState, PartyEncounter } from "./state.ts";

/** The players know of an encounter only once the DM shows it, and then only the DM's words. */
export function encountersAsShown({ encounters }: EncountersWorld): Encounter[] {
  return encounters.flatMap(({ party, shownAs }) =>
    shownAs === undefined ? [] : { ...NOTHING_KNOWN, party, what: shownAs, description: shownAs, shownAs },
  );
}

const NOTHING_KNOWN = {
  id: "",
  metAt: 0,
  setting: { tables: [], besidePrime: false },
  number: 1,
  members: [],
  notes: [],
  distanceYards: 0,
  surprised: "nobody",
} as const;

export const encounterView: PartyView = {
  fields: PartyEncounter.fields,
  show(world: EncountersWorld, party, role) {
    const met = encounterOf(world, party.id);
    if (!met) return { state: { encounter: null } };
    const { what, number, description, shownAs = null, metAt } = met;
    const forDms = isAtLeast(role, "dm") && { summary: summaryOf(met), details: detailsOf(met), metAt };
    const encounter: EncounterState = { what, number, description, shownAs, ...forDms };
    const when = forDms && metAt < clockOf(world, party.id) ? ` on ${formatDate(metAt, world.calendar)}` : "";
    const { summary = description, details = [] } = encounter;
    return {
      state: { encounter },
      blocks: { encounter: withDetails(`Encounter${when}: ${summary}`, details) },
    };
  },
};
