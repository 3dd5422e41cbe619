import type { Purpose } from "../../../engine/play/rolls.ts";
import { astralRule, guideRule } from "../credits.ts";

export const CASTER_CHECK: Purpose = {
  name: "caster-check",
  about: "Chance of a caster, in place of a scroll",
  rule: astralRule(
    "85% of spell-using travellers cast the spell themselves, and the rest read it from a scroll.",
  ),
};

export const SCROLL_SPELL: Purpose = {
  name: "scroll-spell",
  about: "Chance of Plane Shift on the scroll",
  rule: astralRule("A cleric's scroll holds Plane Shift 75% of the time, and otherwise the Astral Spell."),
};

export const COMPANY_CHECK: Purpose = {
  name: "company-check",
  about: "Chance of companions",
  rule: astralRule(
    "Plane Shift brings 2-7 companions 95% of the time, the Astral Spell 2-5 90%. Two are henchmen.",
  ),
};

export const GROUP_SIZE: Purpose = { name: "group-size", about: "Number of travellers" };
export const TRAVELLER_CLASS: Purpose = { name: "traveller-class", about: "A traveller's class" };
export const TRAVELLER_LEVEL: Purpose = { name: "traveller-level", about: "A traveller's level" };
export const TRAVELLER_RACE: Purpose = { name: "traveller-race", about: "A psionic traveller's race" };
export const TRAVELLER_DEVICE: Purpose = { name: "traveller-device", about: "The device in use" };
export const STRANDING: Purpose = { name: "stranding", about: "How a traveller was stranded" };
export const MONK_OR_BARD: Purpose = { name: "monk-or-bard", about: "Monk on 1, bard on 2" };

export const BARD_PAST: Purpose = {
  name: "bard-past",
  about: "A bard's earlier levels",
  rule: guideRule("A bard was first a fighter of level 7 or 8, and then a thief of level 6 to 9."),
};

export const ARTIFACT_CHECK: Purpose = {
  name: "artifact-check",
  about: "Chance of an artifact",
  rule: astralRule("One device-using group in a hundred has an artifact."),
};

export const PROJECTOR_CHECK: Purpose = {
  name: "projector-check",
  about: "Chance of a lone projector",
  rule: astralRule(
    "Half of psionic travellers project alone. The rest use probability travel, with 1d2 henchmen.",
  ),
};
