import { HAILSTONES } from "../purposes.ts";
import { altered } from "../ruling.ts";
import { CASTER_PACE, HAIL_DAMAGE, perLevel, SLEET } from "./formulas.ts";
import { DUST_RADIUS, HALF_RADIUS, WATER_RADIUS } from "./shapes.ts";
import { aka, type Spell, spell } from "./spell.ts";

const WATER_SPHERE = altered("Uncontained, it floats as a sphere that creeps over whoever touches it.", {
  notes: ["A blade passes through it; a blunt blow splits it. Telekinesis can throw it."],
  formulas: [WATER_RADIUS],
  hazards: ["water-sphere", "split-sphere"],
});
const PUSHED_WATER = altered("Loose water flies from the caster, which can save the drowning.", {
  formulas: [CASTER_PACE],
});
const DRAWN_WATER = altered("Loose water flies to the caster, which can save the drowning.", {
  formulas: [CASTER_PACE],
});
const HALVED_WATER = altered("It halves a water sphere, which can save the drowning.", {
  formulas: [perLevel("Gap", 1, "″"), HALF_RADIUS],
});
const SHELTER = "One can shelter inside a water sphere, safe from fire, and drench any grappler.";

const HAIL = altered("Hail hangs harmlessly in a 4″ sphere, where nobody can exceed 60 feet a round.", {
  notes: ['The one-pound stones last, and can be thrown. For the other form, see "Sleet Storm".'],
  formulas: [HAIL_DAMAGE],
  rolls: [{ purpose: HAILSTONES, dice: "6d10", tell: (tens) => `${10 * tens} hailstones appear.` }],
  hazards: ["hailstone"],
});
const SLUSH = altered("Slush fills an 8″ sphere. Those in it move freely, but are blind and at -4 to hit.", {
  formulas: SLEET,
  hazards: ["mist"],
});
const CRUST = altered("It freezes a shell on a water sphere or a mudball.", {
  notes: ["Frozen right through, it stays so. Around a liquid core it thaws an inch a turn."],
  formulas: [perLevel("Ice", 1, "inches"), perLevel("Crust on mud", 0.25, "inches")],
});
const FROZEN = altered("It freezes water or mud, which only heat or liquid water will thaw.", {
  formulas: [perLevel("Frozen", 50, "cubic feet")],
});

const MUDBALL = altered("It needs solid rock, which in a turn rounds into a mudball that never dries.", {
  notes: ["A turn's contact coats a body as a water sphere does, but only the helpless are in danger."],
  hazards: ["mudball"],
});
const DUST = altered(
  "It needs a mass of earth or mud, which bursts into dust. Sight in the dust is 30 feet.",
  {
    notes: ["Those inside, often the caster too, save twice a round from the next round until it clears."],
    formulas: [DUST_RADIUS],
    hazards: ["dust"],
  },
);
const MOVED_EARTH = altered("Soil, mud and stones under a pound in a 4″ sphere go where the caster wills.", {
  formulas: [CASTER_PACE],
});
const STILL_WALL = "The wall hangs where it is made, and hurts nobody.";

export const WATER_AND_EARTH_SPELLS: readonly Spell[] = [
  spell("Create Water", "CD", "matter", WATER_SPHERE),
  spell("Destroy Water", "C", "matter", {
    outcome: "normal",
    text: "It works as usual, and can save the drowning.",
  }),
  spell("Lower Water", "CM", "matter", PUSHED_WATER),
  spell("Raise Water", "CM", "matter", DRAWN_WATER),
  spell("Part Water", "CM", "matter", HALVED_WATER),
  spell("Water Breathing", "DM", "matter", altered(SHELTER)),
  spell("Airy Water", "M", "matter", altered(`Water does not cling to the caster. ${SHELTER}`)),

  spell("Ice Storm", "M", "cold", HAIL, aka("Hailstorm")),
  spell("Sleet Storm", "M", "cold", SLUSH, aka("Ice Storm (sleet)", "Sleet")),
  spell("Cone of Cold", "M", "cold", CRUST),
  spell("Otiluke's Freezing Sphere", "M", "cold", FROZEN),
  spell("Wall of Ice", "M", "cold", altered(`${STILL_WALL} Only heat melts it, into a water sphere.`)),

  spell("Transmute Rock to Mud", "DM", "matter", MUDBALL, aka("Rock to Mud")),
  spell("Dig", "M", "evocation", DUST),
  spell("Move Earth", "M", "matter", MOVED_EARTH),
  spell("Wall of Iron", "M", "evocation", altered(STILL_WALL)),
  spell("Wall of Stone", "M", "evocation", altered(`${STILL_WALL} It can be transmuted into a mudball.`)),
];
