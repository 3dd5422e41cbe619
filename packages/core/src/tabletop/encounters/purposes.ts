import { ownRule } from "../../engine/log/fact.ts";
import type { Purpose } from "../../engine/play/rolls.ts";

export const ENCOUNTER_CHECK: Purpose = {
  name: "encounter-check",
  about: "Encounter check",
};

export const ENCOUNTER_SIDE: Purpose = {
  name: "encounter-side",
  about: "Which side of the interface",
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
};
