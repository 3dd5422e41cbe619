import { altered, normal } from "../ruling.ts";
import { CASTER_PACE, CLOUD_PACE, MAGES_FIRE_WALL, perLevel } from "./formulas.ts";
import { BURNING_ROCK, FIRE_STORM, INCENDIARY_CLOUD } from "./shapes.ts";
import { type Spell, spell } from "./spell.ts";

export const HARD_TO_SEE = "seen at a tenth of the usual distance, 3-30 yards";

const THROWN = altered('Thrown, it takes the missile penalty ("astral missile").');
const FIRE_SHELL = "It is a hollow sphere of flame that travels with the caster.";
const BURNING = altered("It needs a lifeless solid, and then burns 5 feet beyond its area.", {
  formulas: [BURNING_ROCK],
});
const CLOUDKILL = altered("A 2″ sphere flies straight away from the caster, and is easily dodged.", {
  notes: ["It breaks up a round after it meets anything 1″ across."],
  formulas: [CLOUD_PACE],
});
const STENCH = altered("It is a 2″ sphere that stays put. Its victims can still move.", {
  hazards: ["stinking-cloud"],
});
const GUST = altered("It moves no thinking being. Small objects drift away for ever.", {
  formulas: [perLevel("Drift", 30, "feet a round")],
});
const MISTY = altered(`It adds no speed, but passengers keep the caster's. All are ${HARD_TO_SEE}.`, {
  formulas: [CASTER_PACE],
});

export const FIRE_AND_AIR_SPELLS: readonly Spell[] = [
  spell("Fireball", "M", "fire", normal("It bursts and burns as usual.")),
  spell("Flame Strike", "C", "fire", altered("It is a 1″ sphere of flame, for the usual damage.")),
  spell("Fire Storm", "D", "fire", altered("It takes the shape of a sphere.", { formulas: [FIRE_STORM] })),
  spell("Fire Seeds", "D", "fire", THROWN),
  spell("Produce Flame", "D", "fire", THROWN),
  spell("Produce Fire", "D", "fire", BURNING),
  spell("Wall of Fire", "D", "fire", altered(FIRE_SHELL, { formulas: [perLevel("Radius", 0.5, "″")] })),
  spell("Wall of Fire", "M", "fire", altered(FIRE_SHELL, { formulas: [MAGES_FIRE_WALL] })),
  spell("Incendiary Cloud", "M", "fire", altered("The cloud is a sphere.", { formulas: [INCENDIARY_CLOUD] })),
  spell(
    "Chariot of Sustarre",
    "D",
    "evocation",
    altered("It carries nine, but no faster than the druid could go.", { formulas: [CASTER_PACE] }),
  ),

  spell("Cloudkill", "M", "gas", CLOUDKILL),
  spell("Stinking Cloud", "M", "gas", STENCH),
  spell("Gust of Wind", "M", "energy", GUST),
  spell("Wind Walk", "C", "matter", MISTY),
  spell(
    "Obscurement",
    "D",
    "matter",
    altered(`It is a sphere as wide as the usual cube. The druid is ${HARD_TO_SEE}.`),
  ),
];
