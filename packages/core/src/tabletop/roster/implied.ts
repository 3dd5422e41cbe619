import { defineImplied } from "../../engine/log/fact.ts";
import type { Ref } from "../../text/names.ts";
import type { Status } from "./roster.ts";

// What other systems' events, and the roster's own, can imply for characters and parties.

/** A party that has been moved is no longer stranded. */
export const PartyMoved = defineImplied<{ party: string; plane: string }>("PartyMoved");

/** Whoever keeps something for each party drops it. */
export const PartyEnded = defineImplied<{ party: string }>("PartyEnded");

/** A party has ended by all its members going to another, which takes over what it had. */
export const PartySucceeded = defineImplied<{ party: string; by: Ref }>("PartySucceeded");

export const StayRenewed = defineImplied<{ party: string; since: number }>("StayRenewed");

export const HealthChanged = defineImplied<{ character: string; status: Status; wounds?: number }>(
  "HealthChanged",
);
