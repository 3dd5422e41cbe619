import * as Schema from "effect/Schema";
import { integer, optional } from "../../../engine/catalogue/fields.ts";
import type { Play } from "../../../engine/play/play.ts";
import { rollsUnder, type Subject } from "../../../engine/play/rolls.ts";
import { type BestiaryWorld, creatureField, findCreature } from "../../../tabletop/bestiary/creatures.ts";
import { defineChart, Worked } from "../../../tabletop/charts/charts.ts";
import { refuse } from "../../../text/refusal.ts";
import { NOTICE_CHECK } from "../purposes.ts";

const BY_THE_GUIDE = "the Guide's table for detecting the invisible (page 60)";

export const noticeChart = defineChart({
  name: "ether-notice",
  about: "whether someone on the Prime Material notices an ethereal traveller",
  role: "dm",
  positionals: ["creature"],
  fields: {
    creature: optional(creatureField("A monster that sees into the ether")),
    chance: optional(integer(`For anyone else, the percent chance from ${BY_THE_GUIDE}`, 0, 100)),
  },
  answer: Schema.Struct({ chance: Schema.Int, gazes: Schema.Boolean, ...Worked.fields }),
  work(world: BestiaryWorld, { creature, chance: given }) {
    const own = creature === undefined ? undefined : findCreature(world, creature).notices;
    const chance =
      given ??
      own ??
      refuse(
        `Only a monster such as a basilisk has a chance of its own. Give --chance, from ${BY_THE_GUIDE}.`,
        "usage",
      );
    return {
      chance,
      gazes: own !== undefined,
      working: [
        own === undefined
          ? `An ethereal figure shows faintly on the Prime, and is spotted by ${BY_THE_GUIDE}.`
          : "It sees into the ether, and is taken to be alert.",
      ],
      result: `It notices the traveller ${chance}% of the time.`,
    };
  },
  roll(play, subject, { chance, gazes }) {
    if (gazes) return rollGaze(play, subject, chance);
    return `The traveller ${rollsUnder(play, { subject, purpose: NOTICE_CHECK }, chance) ? "is noticed" : "goes unnoticed"}`;
  },
});

export function rollGaze(play: Play, subject: Subject, chance: number): string {
  return rollsUnder(play, { subject, purpose: NOTICE_CHECK }, chance)
    ? "It notices the party, and is sure to petrify anyone who is hostile to it"
    : "It has not noticed the party";
}
