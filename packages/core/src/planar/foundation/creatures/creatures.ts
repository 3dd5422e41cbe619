import { row, type TableRow } from "../../../tables/table.ts";
import { type Creature, findCreature, isAnyOf, type Size } from "../../../tabletop/bestiary/creatures.ts";
import type { Alignment } from "../../../tabletop/roster/alignment.ts";
import { AIR, EARTH, FIRE, NEGATIVE, POSITIVE, WATER } from "../planes/planes.ts";

type Entry = readonly [
  name: string,
  size: Size,
  int: number,
  alignment: Alignment | null,
  speed: number,
  more?: Partial<Creature>,
];

const DEITY = { traits: ["deity"] } as const;
const FIEND = { traits: ["fiend"] } as const;
const GAZER = { traits: ["gazer"] } as const;
const UNDEAD = { traits: ["undead"] } as const;
const UNERRING = { traits: ["unerring"] } as const;

/** The texts name these creatures and give no figures but the chances to notice. The rest are our estimates. */
const ENTRIES: readonly Entry[] = [
  ["Aerial servant", "large", 4, "N", 240, { native: AIR }],
  ["Air elemental", "large", 6, "N", 360, { ...UNERRING, native: AIR }],
  ["Angel", "large", 18, "NG", 360],
  ["Arch-devil", "large", 20, "LE", 180, { traits: ["deity", "fiend"] }],
  ["Astral searcher", "medium", 1, "N", 120],
  ["Basilisk", "medium", 1, "N", 60, { ...GAZER, notices: 50 }],
  ["Berbalang", "medium", 11, "CE", 240],
  ["Catoblepas", "large", 3, "N", 60, { ...GAZER, plural: "catoblepae" }],
  ["Chromatic dragon", "large", 18, "LE", 180, DEITY],
  ["Cockatrice", "small", 1, "N", 180, { ...GAZER, notices: 40 }],
  ["Couatl", "medium", 17, "LG", 180, { plural: "couatl" }],
  ["Daemon", "medium", 14, "NE", 150],
  ["Demigod", "medium", 19, null, 180, DEITY],
  ["Demon prince", "large", 20, "CE", 180, { traits: ["deity", "fiend"] }],
  ["Djinni", "large", 12, "CG", 240, { ...UNERRING, native: AIR, plural: "djinn" }],
  ["Earth elemental", "large", 6, "N", 60, { ...UNERRING, native: EARTH }],
  ["Efreeti", "large", 12, "N", 240, { ...UNERRING, native: FIRE, plural: "efreet" }],
  ["Elder titan", "large", 20, "CG", 210],
  ["Fire elemental", "large", 6, "N", 120, { ...UNERRING, native: FIRE }],
  ["Ghost", "medium", 14, "LE", 90, UNDEAD],
  ["Gorgon", "large", 1, "N", 120, { ...GAZER, notices: 60 }],
  ["Greater deity", "large", 25, null, 240, { ...DEITY, plural: "greater deities" }],
  ["Greater devil", "large", 15, "LE", 150, FIEND],
  ["Groaning spirit", "medium", 15, "CE", 150, UNDEAD],
  ["Intellect devourer", "medium", 12, "CE", 150],
  ["Invisible stalker", "large", 13, "N", 120, { native: AIR }],
  ["Ki-rin", "large", 19, "LG", 480, { ...UNERRING, plural: "ki-rin" }],
  ["Lammasu", "large", 16, "LG", 240, { plural: "lammasu" }],
  ["Lesser deity", "large", 22, null, 210, { ...DEITY, plural: "lesser deities" }],
  ["Lesser devil", "medium", 11, "LE", 150, FIEND],
  ["Lesser titan", "large", 17, "CG", 210],
  ["Lich", "medium", 19, "NE", 60, { ...UNDEAD, plural: "liches" }],
  ["Living crystal", "large", 18, "NG", 60, { native: POSITIVE }],
  ["Living rock", "large", 18, "NE", 60, { native: NEGATIVE }],
  ["Major demon", "large", 14, "CE", 150, FIEND],
  ["Major titan", "large", 19, "CG", 210],
  ["Medusa", "medium", 12, "LE", 90, { ...GAZER, notices: 70, plural: "medusae" }],
  ["Mind flayer", "medium", 17, "LE", 120],
  ["Minor demon", "large", 8, "CE", 120, FIEND],
  ["Night hag", "medium", 15, "NE", 90],
  ["Nightmare", "large", 12, "NE", 360],
  ["Noble djinni", "large", 15, "CG", 240, { ...UNERRING, native: AIR, plural: "noble djinn" }],
  ["Noble efreeti", "large", 15, "LE", 240, { ...UNERRING, native: FIRE, plural: "noble efreet" }],
  ["Noble lammasu", "large", 18, "LG", 240, { plural: "noble lammasu" }],
  ["Phase spider", "large", 6, "N", 150],
  ["Platinum dragon", "large", 20, "LG", 300, DEITY],
  ["Rakshasa", "medium", 12, "LE", 150],
  ["Salamander", "medium", 13, "CE", 90, { native: FIRE }],
  ["Shadow", "medium", 6, "CE", 120, UNDEAD],
  ["Shedu", "large", 16, "LG", 240, { plural: "shedu" }],
  ["Spectre", "medium", 13, "LE", 300, UNDEAD],
  ["Thought eater", "small", 1, "N", 60],
  ["Traveller", "medium", 15, null, 120],
  ["Vampire", "medium", 16, "CE", 180, UNDEAD],
  ["Water elemental", "large", 6, "N", 180, { ...UNERRING, native: WATER }],
  ["Water weird", "large", 11, "CE", 120, { native: WATER }],
  ["Wind walker", "large", 11, "N", 300, { native: AIR }],
  ["Wraith", "medium", 11, "LE", 240, UNDEAD],
  ["Xorn", "medium", 9, "N", 90, { native: EARTH, plural: "xorn" }],
];

export const PLANAR_CREATURES: readonly Creature[] = ENTRIES.map(
  ([name, size, int, alignment, speed, more]) => ({
    id: name.toLowerCase().replaceAll(" ", "-"),
    name,
    plural: `${name.toLowerCase()}s`,
    size,
    int,
    ...(alignment && { alignment }),
    speed,
    traits: [],
    ...more,
  }),
);

/** A row of a built-in table, for a creature of the built-in bestiary. */
export function creatureRow(
  min: number,
  max: number,
  id: string,
  count?: string,
  effect?: TableRow["effect"],
): TableRow {
  const { name } = findCreature({ creatures: PLANAR_CREATURES }, id);
  return row(min, max, name, { creature: id, ...(count && { count }), ...(effect && { effect }) });
}

/** The effect of a row that can only be met within reach of the Prime Material. */
export const NEEDS_PRIME = { key: "needs-prime" } as const;

/** It sees into the Astral and the ether, and strikes there, without leaving the Prime Material. */
export function staysOnPrime(creature: Creature): boolean {
  return isAnyOf(creature, "gazer") || creature.notices !== undefined;
}
