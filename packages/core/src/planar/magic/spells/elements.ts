import { HAILSTONES } from "../purposes.ts";
import { AMONG_HAIL, altered, DROWNING, ENGULFED, IN_SLEET, MISTY, normal, SHELTERED } from "../ruling.ts";
import { CASTER_PACE, CLOUD_PACE, HAIL_DAMAGE, MAGES_FIRE_WALL, perLevel, SLEET } from "./formulas.ts";
import {
  BURNING_ROCK,
  DUST_RADIUS,
  FIRE_STORM,
  HALF_RADIUS,
  INCENDIARY_CLOUD,
  WATER_RADIUS,
} from "./shapes.ts";
import { aka, leaving, type Spell, spell } from "./spell.ts";

export const HARD_TO_SEE = "seen at a tenth of the usual distance, 3-30 yards";

const THROWN = altered("Thrown at a target, it takes the missile penalty.", { isThrown: true });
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
const WALKING = altered(`It adds no speed, but passengers keep the caster's. All are ${HARD_TO_SEE}.`, {
  ...leaving(MISTY, { on: "company", tied: true }),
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
    altered("It carries nine, but no faster than the druid could go.", {
      formulas: [CASTER_PACE],
      ...leaving("in the chariot", { on: "company", tied: true }),
    }),
  ),

  spell("Cloudkill", "M", "gas", CLOUDKILL),
  spell("Stinking Cloud", "M", "gas", STENCH),
  spell("Gust of Wind", "M", "energy", GUST),
  spell("Wind Walk", "C", "matter", WALKING),
  spell(
    "Obscurement",
    "D",
    "matter",
    altered(
      `It is a sphere as wide as the usual cube. The druid is ${HARD_TO_SEE}.`,
      leaving(MISTY, { on: "company" }),
    ),
  ),
];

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
const SHELTERS = { ...leaving(SHELTERED, { on: "recipients" }), ends: [ENGULFED, DROWNING] };

const HAIL = altered("Hail hangs harmlessly in a 4″ sphere, where nobody can exceed 60 feet a round.", {
  notes: ['The one-pound stones last, and can be thrown. For the other form, see "Sleet Storm".'],
  formulas: [HAIL_DAMAGE],
  rolls: [{ purpose: HAILSTONES, dice: "6d10", tell: (tens) => `${10 * tens} hailstones appear.` }],
  hazards: ["hailstone"],
  does: "nothing",
  ...leaving(AMONG_HAIL),
});
const SLUSH = altered("Slush fills an 8″ sphere. Those in it move freely, but are blind and at -4 to hit.", {
  formulas: SLEET,
  hazards: ["mist"],
  does: "nothing",
  ...leaving("blinded", { rounds: 1, also: IN_SLEET }),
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
  spell("Water Breathing", "DM", "matter", altered(SHELTER, SHELTERS)),
  spell("Airy Water", "M", "matter", altered(`Water does not cling to the caster. ${SHELTER}`, SHELTERS)),

  spell("Ice Storm", "M", "cold", HAIL, aka("Hailstorm")),
  spell("Sleet Storm", "M", "cold", SLUSH, aka("Ice Storm (sleet)", "Sleet")),
  spell("Cone of Cold", "M", "cold", CRUST),
  spell("Otiluke's Freezing Sphere", "M", "cold", FROZEN),
  spell(
    "Wall of Ice",
    "M",
    "cold",
    altered(`${STILL_WALL} Only heat melts it, into a water sphere.`, { does: "nothing" }),
  ),

  spell("Transmute Rock to Mud", "DM", "matter", MUDBALL, aka("Rock to Mud")),
  spell("Dig", "M", "evocation", DUST),
  spell("Move Earth", "M", "matter", MOVED_EARTH),
  spell("Wall of Iron", "M", "evocation", altered(STILL_WALL)),
  spell("Wall of Stone", "M", "evocation", altered(`${STILL_WALL} It can be transmuted into a mudball.`)),
];
