// The game's common magic items, of which the texts say nothing. They are listed so that a name is enough to mark one.

import type { Kind } from "./kind.ts";

const BY_FORM: Readonly<Record<string, string>> = {
  Amulet: "Inescapable Location, Life Protection, Proof against Detection and Location, Health",
  Bag: "Beans, Devouring, Transmuting, Tricks",
  Beaker: "Plentiful Potions",
  Belt: "Dwarvenkind, Giant Strength",
  Boots: "Dancing, Elvenkind, Speed, Striding and Springing, the North, Varied Tracks",
  Brooch: "Shielding",
  Broom: "Animated Attack",
  Chime: "Interruption, Opening",
  Cloak:
    "Arachnida, Displacement, Elvenkind, Invisibility, Poisonousness, Resistance, the Bat, the Manta Ray",
  Cube: "Force, Frost Resistance",
  Decanter: "Endless Water",
  Deck: "Illusions, Many Things",
  Drums: "Deafening, Panic",
  Dust: "Disappearance, Dryness, Illusion, Sneezing and Choking",
  Eyes: "Charming, Minute Seeing, Petrification, the Eagle",
  Figurine: "Wondrous Power",
  Gauntlets: "Dexterity, Fumbling, Ogre Power, Swimming and Climbing",
  Gem: "Brightness, Insight, Seeing",
  Girdle:
    "Dwarvenkind, Many Pouches, Giant Strength, Hill Giant Strength, Stone Giant Strength, Frost Giant Strength, Fire Giant Strength, Cloud Giant Strength, Storm Giant Strength",
  Gloves: "Missile Snaring, Thievery",
  Hat: "Disguise, Stupidity",
  Headband: "Intellect",
  Helm: "Brilliance, Comprehending Languages, Opposite Alignment, Telepathy, Underwater Action",
  Horn: "Blasting, Bubbles, Collapsing, Fog, the Tritons, Valhalla",
  Horseshoes: "Speed, a Zephyr",
  Javelin: "Lightning, Piercing",
  Lyre: "Building",
  Mace: "Disruption",
  Mattock: "the Titans",
  Maul: "the Titans",
  Medallion: "ESP, Thought Projection",
  Mirror: "Mental Prowess, Opposition",
  Necklace: "Adaptation, Fireballs, Missiles, Strangulation",
  Net: "Entrapment, Snaring",
  Pearl: "Power, Wisdom",
  Periapt: "Foul Rotting, Health, Proof against Poison, Wound Closure",
  Phylactery: "Faithfulness, Monstrous Attention",
  Pipes: "Haunting, the Sewers",
  Ring: "Contrariness, Delusion, Human Influence, Mammal Control, Mind Shielding, Spell Storing, Sustenance, Swimming, the Ram, Warmth, Water Walking, Weakness, Wizardry",
  Robe: "Blending, Eyes, Powerlessness, Scintillating Colors, Scintillating Colours, Stars, the Archmagi, Useful Items",
  Rod: "Alertness, Beguiling, Cancellation, Security, Splendor, Terror",
  Rope: "Climbing, Constriction, Entanglement",
  Rug: "Smothering, Welcome",
  Scarab: "Death, Enraging Enemies, Insanity, Protection",
  Slippers: "Spider Climbing",
  Spade: "Colossal Excavation",
  Sphere: "Annihilation",
  Staff:
    "Command, Curing, Fire, Frost, Healing, Power, the Magi, the Serpent, the Woodlands, Thunder and Lightning, Wizardry",
  Stone: "Good Luck, Weight",
  Talisman: "the Sphere, Zagy",
  Trident: "Fish Command, Submission, Warning, Yearning",
  Wand: "Conjuration, Illumination, Illusion, Negation, Polymorphing, Wonder",
};

const OTHERS =
  "Alchemy Jug, Crystal Ball, Crystal Hypnosis Ball, Instant Fortress, Dancing Sword, Dragon Slayer, Dwarven Thrower, Elven Boots, Elven Chain, Elven Cloak, Eversmoking Bottle, Folding Boat, Giant Slayer, Hammer of Thunderbolts, Handy Haversack, Immovable Rod, Ioun Stone, Keoghtom's Ointment, Luckstone, Marvelous Pigments, Feather Token, Scimitar of Speed, Sun Blade, Sword of Dancing, Sword of Wounding, Winged Boots";

const WEAPONS =
  /^(Javelin|Mace|Mattock|Maul|Trident|Hammer|Scimitar|Sword) of |(Sword|Slayer|Thrower|Blade)$/;

/** The few whose use is plain. */
const MORE: Readonly<Record<string, Partial<Kind>>> = {
  "Staff of Power": { arms: "weapon" },
  "Elven Chain": { arms: "protection", rows: ["armour"] },
  "Cloak of Displacement": { arms: "protection" },
  "Necklace of Fireballs": { copies: "Fireball" },
  "Necklace of Missiles": { copies: "Fireball" },
  "Staff of Curing": { copies: "Cure Light Wounds" },
  "Staff of Healing": { copies: "Cure Light Wounds" },
  "Keoghtom's Ointment": { copies: "Cure Light Wounds" },
  "Slippers of Spider Climbing": { copies: "Spider Climb" },
  "Winged Boots": { copies: "Fly" },
};

export const WELL_KNOWN: readonly Kind[] = [
  ...Object.entries(BY_FORM).flatMap(([form, titles]) =>
    titles.split(", ").map((title) => `${form} of ${title}`),
  ),
  ...OTHERS.split(", "),
].map(
  (name): Kind => ({ name, ...(WEAPONS.test(name) && { arms: "weapon", rows: ["weapons"] }), ...MORE[name] }),
);

const FORMS = [
  ...Object.keys(BY_FORM),
  "Armou?r",
  "Book",
  "Bracers",
  "Crown",
  "Orb",
  "Scroll",
  "Shield",
  "Sword",
  "Tome",
];

/** "Bag of Flour" and "Ring of keys" do not: it takes a form that is seldom plain, or a title with a capital. */
const TITLED = new RegExp(
  `\\b(?:${FORMS.filter((form) => form !== "Bag").join("|")}) of (?:the )?\\p{Lu}`,
  "u",
);
const TELLING =
  /\b(?:wand|amulet|talisman|periapt|magic(?:al)?|enchanted|cursed|(?:staff|rod|scroll|cloak|boots) of)\b/i;

export function soundsMagical(name: string): boolean {
  return TITLED.test(name) || TELLING.test(name);
}
