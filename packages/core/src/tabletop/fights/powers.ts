// Attacks that do more than damage, or that call for a save in place of a roll to hit.

import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { Creature } from "../bestiary/creatures.ts";
import type { Attack } from "../roster/prowess.ts";
import type { Party, RosterWorld } from "../roster/roster.ts";

export interface Means extends Attack {
  /** The save that its target makes, where nothing is rolled to hit. A sheet that lacks it saves versus magic. */
  readonly save?: string;
  /** The ids of the places that such a power reaches from any other. */
  readonly reaches?: readonly string[];
  /** What it does to one whom it strikes. */
  readonly leaves?: { readonly name: string; readonly rounds?: number };
  readonly slays?: boolean;
}

/** What a game's rules say of a creature in a fight. */
export const FOE_RULES: Hook<{
  powers(creature: Creature): readonly Means[];
  /** The id of the place that it fights a party from, if that is not the party's own. */
  fightsFrom(world: RosterWorld, party: Party, creature: Creature): string | undefined;
}> = defineHook();

export function means(name: string, more: Partial<Means>): Means {
  return { name, damage: "0", toHit: 0, blowsEachRound: 1, isMissile: false, ...more };
}

export const OVERBEAR = "overbear";

/** Anyone can make these, whatever is on the sheet. */
export const UNARMED: readonly Means[] = [
  means("pummel", { damage: "1d2" }),
  means("grapple", { leaves: { name: "grappled" } }),
  means(OVERBEAR, { leaves: { name: "held", rounds: 1 } }),
];
