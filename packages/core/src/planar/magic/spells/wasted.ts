import { AIR, EARTH, ETHEREAL, FIRE, NEGATIVE } from "../../foundation/planes/planes.ts";
import { altered, noEffect, useless } from "../ruling.ts";
import { aka, type Spell, spell } from "./spell.ts";

export const NEEDS_DEITY = noEffect("The deity is out of reach.", {
  unless: "that deity lives on the Astral",
});
export const NO_GATE = noEffect("It draws on an Inner Plane, and the Astral touches none.");
export const NO_ETHER = noEffect("It needs the Ethereal, which the Astral does not touch.");

const BY_THOUGHT = noEffect("Only thought moves anyone here.", { retained: true });
const RUBBED_OUT = noEffect("The plane's own magic wipes the enchantment away.");
const NO_WALLS = useless("There is seldom a wall to pass.", {
  unless: "it is cast on a large solid or a mudball",
});
const LONG_TUNNEL = {
  on: { [EARTH]: "Whatever the chart says, its tunnel is much longer here than on the Prime." },
};
const NO_FIEND = noEffect("Its list has nothing from the lower planes.", {
  unless: "the DM has a lower-plane creature of that rank",
});
const NO_HINDRANCE = altered("Other planes are out of its range, so it neither speeds nor slows a trip.");

/** What comes to little or nothing on the Astral. */
export const WASTED_SPELLS: readonly Spell[] = [
  spell("Fly", "M", "matter", BY_THOUGHT),
  spell("Jump", "M", "matter", BY_THOUGHT),
  spell("Teleport", "M", "matter", noEffect("There is no ground to arrive on.", { retained: true })),

  spell("Commune", "C", "divination", NEEDS_DEITY),
  spell("Divination", "C", "divination", NEEDS_DEITY),
  spell("Spiritual Hammer", "C", "evocation", NEEDS_DEITY),

  spell("Aerial Servant", "C", "conjuration", NO_GATE, { summons: AIR }),
  spell("Invisible Stalker", "M", "conjuration", NO_GATE, { summons: AIR }),
  spell("Conjure Earth Elemental", "D", "conjuration", NO_GATE, { summons: EARTH }),
  spell("Conjure Fire Elemental", "D", "conjuration", NO_GATE, { summons: FIRE }),
  spell("Conjure Elemental", "M", "conjuration", NO_GATE),
  spell("Summon Shadow", "I", "conjuration", NO_GATE, { summons: NEGATIVE }),
  spell("Vanish", "M", "matter", NO_ETHER),
  spell("Leomund's Secret Chest", "M", "conjuration", NO_ETHER, { summons: ETHEREAL }),

  spell("Astral Spell", "CMI", "energy", noEffect("It can be cast only from the Prime Material.")),
  spell("Duo-Dimension", "M", "matter", noEffect("It can be cast only on a Prime or an Outer Plane.")),
  spell("Word of Recall", "C", "matter", noEffect("The sanctuary lies on another plane.")),
  spell("Rope Trick", "MI", "matter", noEffect("Its hiding place is not joined to the Astral.")),
  spell(
    "Anti-Magic Shell",
    "M",
    "abjuration",
    noEffect("Here the caster is the outsider that it would bar."),
  ),
  spell(
    "Distance Distortion",
    "M",
    "matter",
    noEffect("It has neither land to stretch nor an elemental to help."),
  ),
  spell("Enchant an Item", "M", "conjuration", RUBBED_OUT),
  spell("Enchanted Weapon", "M", "energy", RUBBED_OUT),
  spell("Animate Rock", "D", "matter", noEffect("A rock has no mind to move it, and cannot bend.")),
  spell("Trip", "D", "enchantment", noEffect("Nobody walks, and nobody falls.")),
  spell(
    "Write",
    "M",
    "evocation",
    noEffect("Weightless ink stays in the pen.", { unless: "the pen forces its ink out" }),
  ),
  spell(
    "Earthquake",
    "C",
    "matter",
    noEffect("There is no ground to shake.", { unless: "it is cast on lifeless earth, clay or stone" }),
  ),

  spell("Clone", "M", "necromancy", useless("Flesh does not grow here.")),
  spell("Infravision", "M", "energy", useless("No warmth travels here, and the plane is bright already.")),
  spell("Spider Climb", "M", "matter", useless("Nothing has weight, so nothing needs climbing.")),
  spell("Pass Without Trace", "D", "enchantment", useless("Nobody leaves tracks.")),
  spell(
    "Hold Portal",
    "M",
    "matter",
    useless("Doors are rare.", { unless: "there is a door; its area stays flat" }),
  ),
  spell(
    "Knock",
    "M",
    "matter",
    useless("Doors are rare.", { unless: "there is a door, a lock or a knot to undo" }),
  ),
  spell("Passwall", "M", "matter", NO_WALLS, LONG_TUNNEL),
  spell("Phase Door", "M", "matter", NO_WALLS, LONG_TUNNEL),
  spell(
    "Leomund's Tiny Hut",
    "M",
    "energy",
    useless("It shelters from nothing, and shows from afar. The DM may call for an encounter check."),
  ),
  spell("Locate Object", "CM", "divination", NO_HINDRANCE, aka("Locate/Obscure Object")),
  spell("Obscure Object", "CM", "divination", NO_HINDRANCE),

  spell(
    "Monster Summoning",
    "M",
    "conjuration",
    altered("Only I (manes), II (lemures) and VI (erinyes) bring anything."),
  ),
  spell("Monster Summoning I", "M", "conjuration", altered("Only manes answer.")),
  spell("Monster Summoning II", "M", "conjuration", altered("Only lemures answer.")),
  spell("Monster Summoning VI", "M", "conjuration", altered("Only erinyes answer.")),
  ...["III", "IV", "V", "VII"].map((rank) =>
    spell(`Monster Summoning ${rank}`, "M", "conjuration", NO_FIEND),
  ),
  spell(
    "Wizard Lock",
    "M",
    "matter",
    altered("With so few doors, it serves for chests and boxes. Its area stays flat."),
    aka("Arcane Lock"),
  ),
];
