import { ownRule } from "../../engine/log/fact.ts";
import type { Purpose } from "../../engine/play/rolls.ts";

export const FOE_HIT_POINTS: Purpose = { name: "foe-hp", about: "A foe's hit points" };

export const INITIATIVE_ROLL: Purpose = {
  name: "initiative",
  about: "Initiative",
  open: true,
  rule: ownRule(
    "Sides roll a d6 each round, and individuals a d20 once. The higher goes first, and the party wins a tie.",
  ),
};

export const ATTACK_ROLL: Purpose = {
  name: "attack",
  about: "Attack",
  open: true,
  rule: ownRule(
    "A d20, with its modifiers, hits if it reaches what the armour class calls for. A 20 always hits, and a 1 always misses.",
  ),
};

export const ATTACK_DAMAGE: Purpose = {
  name: "attack-damage",
  about: "Damage",
  open: true,
  rule: ownRule("A hit does at least 1 damage."),
};

export const SAVE: Purpose = { name: "save", about: "Saving throw", open: true };
