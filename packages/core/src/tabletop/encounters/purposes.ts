import type { Purpose } from "../../engine/play/rolls.ts";
import { ARTICLE, astralRule, GUIDE, INNER_PLANES, ownRule } from "../../planar/foundation/credits.ts";

export const ENCOUNTER_CHECK: Purpose = {
  name: "encounter-check",
  about: "Encounter check",
  rule: {
    text:
      "On the Astral a 1 on d20 is an encounter: projectors check on leaving, halfway and on arriving, and others every four hours. " +
      "The Inner Planes check a percentage for each ten miles. The Guide's three checks a trip need a 20.",
    credit: `${ARTICLE}; ${INNER_PLANES}; ${GUIDE}`,
  },
};

export const ENCOUNTER_SIDE: Purpose = {
  name: "encounter-side",
  about: "Which side of the interface",
  rule: ownRule("At an interface, either element's creatures are as likely."),
};

export const ENCOUNTER_TYPE: Purpose = { name: "encounter-type", about: "Encounter table" };
export const ENCOUNTER_CREATURE: Purpose = { name: "encounter-creature", about: "Encounter subtable" };
export const ENCOUNTER_NUMBER: Purpose = { name: "encounter-number", about: "Number appearing" };

export const SURPRISE: Purpose = {
  name: "surprise",
  about: "Surprise: the party's roll, and then the other side's",
  rule: ownRule("Each side is surprised on 1 or 2 on d6."),
};

export const ENCOUNTER_DISTANCE: Purpose = {
  name: "encounter-distance",
  about: "Distance, in tens of yards",
  rule: astralRule(
    "On the Astral large beings are seen at 50-500 yards and others at 30-300, or a tenth of that by the surprised. Elsewhere Silvercord uses 60-240.",
  ),
};
