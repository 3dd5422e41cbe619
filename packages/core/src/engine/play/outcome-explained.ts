import * as Schema from "effect/Schema";
import { defineEvent } from "../log/fact.ts";

/**
 * Stands just before an event whose own rolls may be far back in its command, as when one roll of damage hurts a
 * whole party. `why` lists the rolls at these addresses, and a forecast counts the outcome.
 */
export const OutcomeExplained = defineEvent(
  "OutcomeExplained",
  Schema.Struct({ rolls: Schema.Array(Schema.String), outcome: Schema.optionalKey(Schema.String) }),
  { hidden: true, outcome: ({ outcome }) => outcome },
);
