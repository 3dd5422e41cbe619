import type { Rule } from "../../engine/log/fact.ts";
import { ownRule } from "../../engine/log/fact.ts";
import type { Purpose } from "../../engine/play/rolls.ts";
import { astralRule, innerRule } from "../foundation/credits.ts";

export const MAGIC_FAILURE = open(
  "magic-failure",
  "Chance of failure",
  innerRule("Charts H and J give some magic a chance to fail outright on an Inner Plane."),
);

export const BACKFIRE = open(
  "backfire",
  "Chance of a backfire",
  innerRule("Charts H and J give some magic a chance to turn on its user, in a way that the DM chooses."),
);

export const BACKFIRE_DAMAGE = open(
  "backfire-damage",
  "Damage from the backfire",
  innerRule("Where the chart gives dice for a backfire, the caster takes that damage with no save."),
);

const SHIFT = innerRule("Enhanced or reduced magic gains or loses 25 or 50% of its range, area or duration.");
export const SHIFT_SIZE = open("shift-size", "25% or 50%", SHIFT);
export const SHIFT_ASPECT = open("shift-aspect", "Range, area or duration", SHIFT);

export const NOBLE_CHECK = open(
  "noble-check",
  "Chance of a noble djinni",
  innerRule("A djinni ring brings a noble 25% of the time on Air, and 10% on the Positive."),
);

export const SURVIVAL = open(
  "resurrection-survival",
  "Chance of surviving the return",
  innerRule(
    "A Rod of Resurrection adds 10 points to this chance on the Positive, and takes 20 on the Negative.",
  ),
);

export const SEARCHER_CHECK = secret(
  "searcher-check",
  "Chance of an astral searcher",
  astralRule(
    "A searcher takes 15% of those raised, 5% of those resurrected, and 10% a turn of jarred bodies.",
  ),
);

export const SEARCHER_ALIGNMENT = secret(
  "searcher-alignment",
  "The new alignment",
  astralRule("A body that a searcher has taken shows a random alignment and personality."),
);

export const DETECT_LEARNING = open(
  "detect-learning",
  "Chance of learning to see past the plane's magic",
  astralRule("Each wasted Detect Magic adds 5% to the caster's chance of learning to use it on the Astral."),
);

export const DISPEL_CHECK = open(
  "dispel-check",
  "Chance of dispelling",
  astralRule("A successful Dispel Magic throws home those who came by the Astral Spell, and nobody else."),
);

export const NEUTRAL_CHECK = open(
  "neutral-check",
  "Chance of sparing a summoned neutral",
  astralRule("Dispel Evil and Dispel Good miss a summoned neutral creature on 1 or 2 on d6."),
);

export const OVERWHELM_CHECK = open(
  "overwhelm-check",
  "Chance of being overwhelmed",
  astralRule("True sight of the Astral overwhelms a viewer 100% of the time, less 10% a level."),
);

export const FREEDOM_CHECK = open(
  "freedom-check",
  "Chance of Freedom's failing",
  astralRule("Freedom fails 1% of the time, and 1% more each year, up to 99%. A wish takes off 20 points."),
);

const CACODEMON = astralRule("Cacodemon draws 1d4 unbound demons of Type IV, V or VI, within 1d4 rounds.");
export const DEMON_NUMBER = secret("demon-number", "How many demons", CACODEMON);
export const DEMON_TYPE = secret("demon-type", "Which type of demon", CACODEMON);
export const DEMON_ROUNDS = secret("demon-rounds", "Rounds until the demons come", CACODEMON);

export const HAILSTONES = open(
  "hailstones",
  "Tens of hailstones",
  astralRule("Ice Storm leaves 60-600 hailstones."),
);

export const HAZARD_SAVE = open(
  "hazard-save",
  "Saving throw",
  ownRule("A save succeeds when d20 reaches the number that the sheet or the DM gives."),
);

export const HAZARD_ROLL: Purpose = { name: "hazard", about: "What the hazard does", open: true };

function open(name: string, about: string, rule: Rule): Purpose {
  return { name, about, rule, open: true };
}

function secret(name: string, about: string, rule: Rule): Purpose {
  return { name, about, rule };
}
