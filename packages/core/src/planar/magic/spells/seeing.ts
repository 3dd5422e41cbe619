import { altered, normal, useless } from "../ruling.ts";
import { OVERWHELMING } from "./formulas.ts";
import { aka, type Spell, spell } from "./spell.ts";

const OUT_OF_PLACE = altered("Anything out of place on the Astral fools no foe of Intelligence 8 or more.", {
  notes: ["Duller foes roll their save, and bystanders add up to 4 to theirs."],
  hazards: ["illusion"],
});
const LONE_FOREST = altered(
  "The trees appear, but only those of Intelligence 7 or less may believe in them.",
  {
    hazards: ["illusion"],
  },
);
const NO_ALIGNMENT = normal("It works as usual. The plane itself shows no alignment.");
const GLARE = useless(
  "The whole plane shines with magic. Each failure adds 5% to the chance of learning to see past it.",
  {
    unless: "the caster has learned the way",
    spellEffect: "detect-magic",
  },
);
const TRUE_SIGHT = altered("The sight may overwhelm the viewer, who then does nothing until it ends.", {
  formulas: [OVERWHELMING],
  spellEffect: "true-seeing",
});
const UNSEEN = altered("It shows nothing ethereal or out of phase.", {
  notes: ["Looking into a plane from beside it, it shows all that is hidden there, those things included."],
});

/** Illusions, and spells that see through them. */
export const SEEING_SPELLS: readonly Spell[] = [
  spell("Audible Glamer", "MI", "illusion", OUT_OF_PLACE, aka("Audible Glamour")),
  spell("Phantasmal Force", "MI", "illusion", OUT_OF_PLACE),
  spell("Ventriloquism", "MI", "illusion", OUT_OF_PLACE),
  ...["Improved Phantasmal Force", "Spectral Force", "Permanent Illusion", "Programmed Illusion", "Veil"].map(
    (name) => spell(name, "I", "illusion", OUT_OF_PLACE),
  ),
  spell("Hallucinatory Terrain", "M", "illusion", {
    outcome: "no-effect",
    text: "There is no land to disguise.",
  }),
  spell("Hallucinatory Terrain", "DI", "illusion", LONE_FOREST),
  spell("Hallucinatory Forest", "D", "illusion", LONE_FOREST),
  spell("Massmorph", "MI", "illusion", LONE_FOREST),
  spell("Tree", "D", "matter", {
    ...LONE_FOREST,
    text: "A floating tree fools only those of Intelligence 7 or less.",
  }),

  spell("Detect Evil", "CM", "divination", NO_ALIGNMENT, aka("Detect Evil/Good")),
  spell("Detect Good", "CM", "divination", NO_ALIGNMENT),
  spell("Detect Magic", "CDMI", "divination", GLARE),
  spell("Detect Invisibility", "MI", "divination", UNSEEN),
  spell("True Seeing", "C", "divination", TRUE_SIGHT),
  spell("True Sight", "I", "divination", TRUE_SIGHT),
];
