import { AIR, EARTH, FIRE, WATER } from "../../foundation/planes/planes.ts";
import { altered, noEffect, normal, useless } from "../ruling.ts";
import { ANY_PLANE, NEXT_PLANES } from "../spells/planar.ts";
import { leaving } from "../spells/spell.ts";
import { NEEDS_DEITY, NO_GATE } from "../spells/wasted.ts";
import type { Kind } from "./kind.ts";
import { AGELESS } from "./potions.ts";

const detection = { rows: ["detection wands"] } as const;

export const BOOK: Kind = {
  name: "Book",
  aliases: ["Manual", "Tome", "Libram"],
  rows: ["books"],
  generic: true,
};
export const PROTECTION_SCROLL: Kind = {
  name: "Protection Scroll",
  aliases: ["Scroll of Protection"],
  rows: ["protection scrolls"],
};

const SWELLS = altered(
  "Its outside swells to match its inside. What it holds stays in it, and counts as load.",
);
const DOOM = altered("Its victim is lost on the Astral for good, beyond even a wish.", {
  spellEffect: "doom",
});
const OPENS_ANYWHERE = altered("It opens on any plane, even one that the Astral does not touch.", {
  reaches: ANY_PLANE,
  spellEffect: "transport",
});
const AMULET = altered("It reaches the Prime and the top layers of the Outer Planes, but no Inner Plane.", {
  reaches: NEXT_PLANES,
  spellEffect: "transport",
});
const WARD = altered(
  "Anyone in it who came by the Astral Spell, the reader too, is thrown home, and it ends.",
  {
    spellEffect: "ward-magic",
  },
);
const ABSORB = altered("Used on the caster of an Astral Spell, it throws the whole party home.", {
  spellEffect: "absorb",
});
const TURNING = altered("When two such rings resonate, 98-00 is read as 81-97.", {
  hazards: ["spell-turning"],
});
const FLASK = altered("It captures any visitor, characters too, but no native of the Astral.", {
  spellEffect: "bottle",
});
const ARTIFACT = { steadfast: true, astral: normal("The Astral has no hold on an artifact or a relic.") };

/** Scrolls, rings, rods and the rest. */
export const DEVICES: readonly Kind[] = [
  PROTECTION_SCROLL,
  {
    name: "Scroll of Protection from Magic",
    aliases: ["Protection from Magic"],
    rows: ["protection scrolls"],
    astral: WARD,
  },

  {
    name: "Ring of Djinni Summoning",
    aliases: ["Djinni Ring", "Djinni Summoning"],
    rows: ["djinni rings"],
    astral: NO_GATE,
  },
  {
    name: "Ring of Shooting Stars",
    rows: ["shooting stars"],
    astral: noEffect("It needs the night of a Prime."),
  },
  { name: "Ring of Spell Turning", rows: ["spell turning"], astral: TURNING },
  { name: "Ring of Elemental Command", aliases: ["Ring of Elemental Control"], rows: ["elemental command"] },
  { name: "Ring of Fire Resistance", rows: ["fire resistance"] },
  { name: "Ring of Free Action", rows: ["free action"] },
  {
    name: "Ring of Wishes",
    aliases: ["Ring of Three Wishes", "Ring of Multiple Wishes", "Wish Ring"],
    rows: ["wish rings"],
    copies: "Wish",
  },
  { name: "Ring of Regeneration", rows: ["regeneration"] },
  { name: "Ring of Telekinesis", rows: ["telekinesis"], copies: "Telekinesis" },
  { name: "Ring of X-Ray Vision", aliases: ["Ring of X-Ray"], rows: ["x-ray vision"] },
  { name: "Ring of Feather Falling", copies: "Feather Fall" },

  { name: "Rod of Absorption", astral: ABSORB },
  {
    name: "Rod of Rulership",
    astral: altered("It does not sway the Astral's own deities or their servants."),
  },
  { name: "Rod of Resurrection", rows: ["resurrection"], copies: "Resurrection" },
  {
    name: "Staff of Withering",
    rows: ["withering"],
    astral: altered("It wounds, but ages nobody."),
    does: "harm",
    usualAmount: "1d4+1",
  },
  { name: "Wand of Fire", copies: "Fireball" },
  { name: "Wand of Frost", copies: "Cone of Cold" },
  { name: "Wand of Lightning", copies: "Lightning Bolt" },
  { name: "Wand of Magic Detection", ...detection, copies: "Detect Magic" },
  { name: "Wand of Enemy Detection", aliases: ["Detection Wand"], ...detection },
  { name: "Wand of Metal and Mineral Detection", ...detection },
  { name: "Wand of Secret Door and Trap Location", ...detection },

  BOOK,
  {
    name: "Book of Infinite Spells",
    rows: ["books"],
    astral: altered("It works only if it has been brought to this plane."),
  },
  { name: "Amulet of the Planes", astral: AMULET },
  { name: "Cubic Gate", astral: OPENS_ANYWHERE },
  { name: "Well of Many Worlds", astral: OPENS_ANYWHERE },
  { name: "Candle of Invocation", astral: NEEDS_DEITY },
  { name: "Incense of Meditation", astral: NEEDS_DEITY },
  { name: "Necklace of Prayer Beads", astral: NEEDS_DEITY },
  { name: "Iron Flask", astral: FLASK },
  { name: "Bag of Holding", astral: SWELLS, swells: true },
  { name: "Portable Hole", astral: SWELLS, swells: true },
  { name: "Mirror of Life Trapping", astral: noEffect("It takes no prisoner here, and lets none out.") },
  { name: "Phylactery of Long Years", astral: AGELESS },
  { name: "Talisman of Pure Good", astral: DOOM },
  { name: "Talisman of Ultimate Evil", astral: DOOM },
  {
    name: "Chime of Hunger",
    astral: altered("It only stuns those nearby, for one round.", leaving("stunned", { rounds: 1 })),
  },
  { name: "Apparatus of Kwalish", astral: useless("It has no sea to crawl in.") },
  { name: "Dust of Appearance", astral: normal("It also shows a party that is looking in from the Astral.") },
  { name: "Boots of Levitation", copies: "Levitate" },
  ...["Broom", "Carpet", "Wings"].map((thing) => ({ name: `${thing} of Flying`, copies: "Fly" })),
  { name: "Helm of Teleportation", copies: "Teleport" },
  ...Object.entries({
    "Efreeti Bottle": FIRE,
    "Bowl Commanding Water Elementals": WATER,
    "Brazier Commanding Fire Elementals": FIRE,
    "Censer Controlling Air Elementals": AIR,
    "Stone of Controlling Earth Elementals": EARTH,
  }).map(([name, summons]) => ({ name, copies: "Conjure Elemental", summons })),
  { name: "Artifact", aliases: ["Artefact", "Relic"], ...ARTIFACT },
  { name: "Codex of the Infinite Planes", ...ARTIFACT },
];
