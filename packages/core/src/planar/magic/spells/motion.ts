import { altered, normal } from "../ruling.ts";
import {
  HAND_HIT_POINTS,
  INTERPOSED,
  perLevel,
  pushing,
  SIDESTEP,
  TELEKINESIS,
  yielding,
} from "./formulas.ts";
import { SHELL_RADIUS } from "./shapes.ts";
import { aka, leaving, type Spell, spell } from "./spell.ts";

const HANDS = [
  ["Interposing Hand", "It stops any foe who is no cleverer than the caster.", [INTERPOSED]],
  ["Forceful Hand", "It sets the caster's mind against the foe's.", [pushing(30), yielding(30)]],
  [
    "Grasping Hand",
    "It holds or repels any foe who is no cleverer than the caster.",
    [pushing(60), yielding(15)],
    leaving("held", { outwitted: true }),
  ],
  ["Clenched Fist", "A foe whom it stuns (--for says how long) cannot move. It hinders no other.", []],
  [
    "Crushing Hand",
    "It holds and crushes a foe of any Intelligence, or repels as it crushes.",
    [pushing(60)],
    leaving("held"),
  ],
] as const;

const REPULSION = altered(
  "It pushes along a beam 1″ wide, which a foe of Intelligence 8 or more steps out of.",
  {
    formulas: [pushing(30), yielding(30), SIDESTEP],
  },
);
const TELEKINETIC = altered(
  "A conscious foe resists with its own speed. Water or hail is hurled as a missile.",
  {
    formulas: TELEKINESIS,
    hazards: ["water-sphere"],
  },
);
const LIGHTENED = altered("A missile keeps its speed but does no harm, and an object is easier to carry.", {
  notes: [
    "A living being can carry its own weight again without slowing: 150 lb, unless its weight is given.",
  ],
  ...leaving("feather-light", { on: "recipients", pounds: { of: "weight", each: 1, usual: 150 } }),
});
const LEVITATION = altered("It moves nobody, but lightens a load.", {
  formulas: [perLevel("Carried without slowing", 100, "lb")],
  ...leaving("levitating", { on: "recipients", pounds: { of: "level", each: 100 } }),
});
const MAZE = altered("The victim stays in place, shut in and shielded by a 5-foot cube of force.", {
  notes: ["It lasts as usual. Disintegrate opens it harmlessly."],
});
const WEB = altered("With nothing to hang from, it can wrap one foe.", { hazards: ["web"] });

/** Spells that move, hold, slow or enclose. On the Astral, speed is a matter of mind. */
export const MOTION_SPELLS: readonly Spell[] = [
  ...HANDS.map(([name, text, formulas, holds]) =>
    spell(
      `Bigby's ${name}`,
      "M",
      "evocation",
      altered(text, {
        notes: ["It halts at the edge of its range."],
        formulas: [...formulas, HAND_HIT_POINTS],
        ...holds,
      }),
    ),
  ),
  spell(
    "Bigby's Hand",
    "M",
    "evocation",
    altered(
      "Each of the five works by Intelligence. Name one: Interposing, Forceful, Grasping or Crushing Hand, or Clenched Fist.",
    ),
  ),
  spell("Repulsion", "M", "abjuration", REPULSION),
  spell("Telekinesis", "M", "energy", TELEKINETIC),
  spell("Feather Fall", "M", "matter", LIGHTENED),
  spell("Levitate", "M", "matter", LEVITATION),
  spell(
    "Tenser's Floating Disk",
    "M",
    "evocation",
    altered("It keeps within 2″ at any speed. When it ends, its load is left hanging."),
    aka("Tenser's Floating Disc"),
  ),
  spell(
    "Animate Object",
    "C",
    "matter",
    altered("The thing has no mind, so cannot travel. It can strike or wrap what is beside it."),
  ),
  spell(
    "Magic Missile",
    "M",
    "evocation",
    normal("It never misses, so the missile penalty does not touch it."),
  ),

  spell("Haste", "M", "energy", altered("In a 4″ sphere it quickens deeds but not travel, and ages nobody.")),
  spell("Slow", "M", "energy", altered("In a 4″ sphere it slows deeds but not travel.")),
  spell(
    "Fumble",
    "M",
    "enchantment",
    altered(
      "One who saves is slowed in all but travel. One who fails can only defend, and botches handiwork.",
    ),
  ),
  spell(
    "Feeblemind",
    "DM",
    "enchantment",
    altered("Intelligence falls to 1, and so speed to 30 feet a round."),
    { spellEffect: "feeblemind" },
  ),
  spell("Sleep", "M", "enchantment", altered("Sleepers stop where they are.")),
  spell("Power Word Stun", "M", "conjuration", altered("The stunned cannot move, strike or defend.")),
  spell(
    "Color Spray",
    "I",
    "energy",
    altered("Those stunned or knocked out stop where they are."),
    aka("Colour Spray"),
  ),
  spell(
    "Paralyzation",
    "I",
    "illusion",
    altered("The victim's limbs and tongue are bound, but thought still moves them."),
    aka("Paralysation"),
  ),

  spell("Maze", "MI", "conjuration", MAZE),
  spell("Web", "M", "evocation", WEB),
  spell(
    "Wall of Force",
    "M",
    "evocation",
    altered("It guards best as a sphere.", { formulas: [SHELL_RADIUS] }),
  ),
  spell(
    "Mordenkainen's Faithful Hound",
    "M",
    "conjuration",
    altered("It guards 3″ about the caster against anything bigger than a cat, and barks 30 feet sooner."),
  ),

  spell("Bless", "C", "conjuration", altered("It fills a sphere 5″ across.")),
  spell("Tongues", "CM", "energy", altered("It fills a sphere 6″ across.")),
  spell("Power Word Blind", "M", "conjuration", altered("It fills a sphere 3″ across.")),
  spell("Power Word Kill", "M", "conjuration", altered("It fills a sphere 2″ across.")),
];
