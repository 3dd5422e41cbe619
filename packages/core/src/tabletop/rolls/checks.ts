import { sidesOf } from "../../dice/die.ts";
import { poolsOf } from "../../dice/expression.ts";
import type { Dice } from "../../dice/notation.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import type { RosterWorld } from "../roster/roster.ts";

/** What a game's rules add to a check, by the id of the character who makes it. */
export const CHECK_RULES: Hook<{ bonus(world: RosterWorld, character: string): number }> = defineHook();

export function bonusToCheck(world: RosterWorld, character: string): number {
  return CHECK_RULES.in(world).reduce((sum, { bonus }) => sum + bonus(world, character), 0);
}

/** A check is made with a d20, so a percentile chance or a roll of other dice is none. */
export function isCheck({ expression }: Dice): boolean {
  return poolsOf(expression).some(({ die, success }) => sidesOf(die) === 20 && !success);
}
