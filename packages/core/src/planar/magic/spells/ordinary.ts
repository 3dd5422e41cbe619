import type { SpellRow } from "../charts/spell-chart.ts";
import { normal } from "../ruling.ts";
import { type Spell, spell } from "./spell.ts";

/** By row of Chart H, and then by the initials of the classes that have them. */
const NAMES: readonly (readonly [SpellRow, Readonly<Record<string, readonly string[]>>])[] = [
  [
    "conjuration",
    { C: ["Chant", "Prayer", "Curse"], M: ["Limited Wish", "Unseen Servant"], I: ["Prismatic Spray"] },
  ],
  [
    "enchantment",
    {
      C: ["Command", "Quest", "Snake Charm"],
      CM: ["Hold Person"],
      D: ["Charm Person or Mammal", "Finger of Death"],
      DMI: ["Confusion"],
      M: [
        "Charm Person",
        "Charm Monster",
        "Hold Monster",
        "Mass Charm",
        "Geas",
        "Friends",
        "Forget",
        "Scare",
      ],
      MI: ["Suggestion"],
      I: ["Hypnotism", "Emotion", "Chaos", "Mass Suggestion"],
    },
  ],
  [
    "matter",
    {
      C: ["Create Food and Water", "Purify Food and Drink"],
      CD: ["Neutralize Poison"],
      D: ["Barkskin", "Warp Wood", "Shillelagh"],
      DM: ["Stone Shape"],
      M: ["Enlarge", "Mending", "Strength", "Blink", "Dimension Door", "Disintegrate", "Shatter", "Statue"],
    },
  ],
  [
    "matter",
    {
      M: [
        "Polymorph Self",
        "Polymorph Other",
        "Polymorph Any Object",
        "Shape Change",
        "Stone to Flesh",
        "Flesh to Stone",
      ],
    },
  ],
  [
    "energy",
    {
      C: ["Silence", "Resist Cold", "Resist Fire"],
      D: ["Faerie Fire", "Heat Metal"],
      M: ["Comprehend Languages", "Message", "Magic Mouth", "Time Stop"],
      MI: ["Dancing Lights"],
    },
  ],
  ["cure", { C: ["Cure Blindness", "Regenerate", "Restoration"], CD: ["Cure Disease"] }],
  ["cause", { C: ["Cause Blindness", "Slay Living", "Energy Drain"], CD: ["Cause Disease"] }],
  ["necromancy", { C: ["Slow Poison", "Speak with Dead"], CM: ["Animate Dead"], CDM: ["Feign Death"] }],
  [
    "abjuration",
    {
      C: ["Sanctuary", "Remove Fear", "Atonement"],
      CM: ["Protection from Evil", "Protection from Good", "Remove Curse"],
      D: ["Protection from Fire", "Protection from Lightning"],
      M: [
        "Protection from Normal Missiles",
        "Globe of Invulnerability",
        "Minor Globe of Invulnerability",
        "Mind Blank",
      ],
    },
  ],
  ["gas", { I: ["Fog Cloud", "Wall of Fog"] }],
  ["lightning", { M: ["Lightning Bolt", "Chain Lightning", "Shocking Grasp"] }],
  [
    "fire",
    { M: ["Burning Hands", "Delayed Blast Fireball", "Meteor Swarm", "Fire Shield"], DM: ["Fire Trap"] },
  ],
  ["evocation", { C: ["Blade Barrier", "Glyph of Warding"], M: ["Shield"] }],
  [
    "illusion",
    {
      MI: ["Invisibility", "Mass Invisibility", "Mirror Image", "Fear", "Project Image"],
      I: ["Improved Invisibility", "Blur", "Change Self", "Hypnotic Pattern", "Phantasmal Killer"],
    },
  ],
  [
    "divination",
    {
      C: ["Augury", "Find Traps", "Know Alignment", "Detect Lie"],
      M: ["ESP", "Identify", "Read Magic", "Legend Lore"],
    },
  ],
];

const WOUNDS = ["Light", "Serious", "Critical"];
const HEALS = normal("It works as usual, though rest heals nothing here.");
const SHINES = normal("It works as usual, even in the dark of the Psychic Wind.");
const AURA = normal('While it lasts, a projector can take the thing along ("item set --aura").');

/** Common spells for which the astral rules make no exception. */
export const ORDINARY_SPELLS: readonly Spell[] = [
  ...NAMES.flatMap(([row, lists]) =>
    Object.entries(lists).flatMap(([initials, names]) => names.map((name) => spell(name, initials, row))),
  ),
  ...WOUNDS.map((depth) => spell(`Cure ${depth} Wounds`, "CD", "cure", HEALS)),
  ...WOUNDS.map((depth) => spell(`Cause ${depth} Wounds`, "CD", "cause")),
  spell("Heal", "C", "cure", HEALS),
  spell("Harm", "C", "cause"),
  spell("Light", "CMI", "energy", SHINES),
  spell("Continual Light", "CMI", "energy", SHINES),
  spell("Darkness", "CMI", "energy"),
  spell("Continual Darkness", "CI", "energy"),
  spell("Nystul's Magic Aura", "M", "illusion", AURA),
];
