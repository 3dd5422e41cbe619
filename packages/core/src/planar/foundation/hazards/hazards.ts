import * as Schema from "effect/Schema";
import { defineEvent, ownRule } from "../../../engine/log/fact.ts";
import { formatDuration } from "../../../engine/time/game-time.ts";
import { Ref } from "../../../text/names.ts";
import { thePlane } from "../planes/planes.ts";
import type { SitesWorld } from "../sites/sites.ts";

/** A table that parties on a plane are checked against as time passes. */
export const Hazard = Schema.Struct({
  id: Schema.String,
  plane: Schema.String,
  table: Schema.String,
  chance: Schema.Int,
  intervalSeconds: Schema.Int,
});
export type Hazard = typeof Hazard.Type;

/** A party that is where a hazard is. `since` is when it came there, or was last checked. */
export const Exposure = Schema.Struct({ hazard: Schema.String, party: Schema.String, since: Schema.Int });
export type Exposure = typeof Exposure.Type;

export const HazardsSlice = Schema.Struct({
  hazards: Schema.Array(Hazard),
  exposures: Schema.Array(Exposure),
});
export type HazardsWorld = SitesWorld & typeof HazardsSlice.Type;

export const HazardSet = defineEvent(
  "HazardSet",
  Schema.Struct({ ...Hazard.fields, plane: Ref, table: Ref }),
  {
    hidden: true,
    upkeep: true,
    tell: (set) => `A hazard of ${thePlane(set.plane)}: ${set.table.name}, ${describeChecks(set)}`,
  },
);

export const HazardRemoved = defineEvent(
  "HazardRemoved",
  Schema.Struct({ id: Schema.String, plane: Ref, table: Ref }),
  {
    hidden: true,
    upkeep: true,
    tell: ({ plane, table }) => `${table.name} is no longer a hazard of ${thePlane(plane)}`,
  },
);

export const HazardChecked = defineEvent("HazardChecked", Exposure, { hidden: true });

export const HazardStruck = defineEvent(
  "HazardStruck",
  Schema.Struct({
    party: Ref,
    /** The text of the row, with its dice unrolled. */
    what: Schema.String,
    results: Schema.Array(Schema.String),
  }),
  {
    hidden: true,
    tell: ({ results }) => ({ text: results.join("\n"), tone: "notable" }),
    outcome: ({ what }) => `Hazard: ${what}`,
    landmark: "peril",
    rule: ownRule(
      "A party is checked for each of a plane's hazards, whenever it has spent that hazard's time there.",
    ),
  },
);

export function describeChecks({
  chance,
  intervalSeconds,
}: Pick<Hazard, "chance" | "intervalSeconds">): string {
  return `${chance}% every ${formatDuration(intervalSeconds)}`;
}
