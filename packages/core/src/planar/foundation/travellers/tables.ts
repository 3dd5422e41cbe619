import { row, type Table, type TableRow } from "../../../tables/table.ts";
import { ARTICLE, GUIDE } from "../credits.ts";

export const TRAVEL_METHODS: Table = {
  id: "astral-travel-methods",
  name: "Astral travel methods",
  dice: "1d100",
  credit: `${ARTICLE}, Table Two`,
  rows: [
    travellersRow(1, 70, "Travellers using a spell", "spell-travellers"),
    travellersRow(71, 95, "Travellers using a device", "device-travellers"),
    travellersRow(96, 99, "Travellers using psionics", "psionic-travellers"),
    travellersRow(100, 100, "Someone stranded on the Astral", "stranded-traveller"),
  ],
};

export const SPELL_USERS: Table = {
  id: "astral-spell-users",
  name: "Class of an astral spell-user",
  dice: "1d100",
  credit: ARTICLE,
  rows: [classRow(1, 50, "Cleric"), classRow(51, 95, "Magic-user"), classRow(96, 100, "Illusionist")],
};

export const DEVICES: Table = {
  id: "astral-devices",
  name: "Devices for astral travel",
  dice: "1d6",
  credit: `Devices from ${ARTICLE}; the ranges, and which carry one person, are Silvercord's`,
  rows: [
    row(1, 2, "an Amulet of the Planes", { effect: { key: "solo" } }),
    row(3, 4, "a Cubic Gate", { count: "1d6" }),
    row(5, 5, "a Well of Many Worlds", { count: "1d6" }),
    row(6, 6, "a device of the DM's making", { count: "1d6" }),
  ],
};

export const PSIONIC_RACES: Table = {
  id: "psionic-races",
  name: "Race of a psionic traveller",
  dice: "1d100",
  credit: ARTICLE,
  rows: [
    row(1, 90, "Human"),
    row(91, 95, "Elf"),
    row(96, 97, "Dwarf"),
    row(98, 99, "Halfling"),
    row(100, 100, "Other race"),
  ],
};

export const STRANDINGS: Table = {
  id: "astral-strandings",
  name: "How a traveller was stranded",
  dice: "1d9",
  credit: `Causes from ${ARTICLE}; the even odds are Silvercord's`,
  rows: [
    "A Portable Hole met a Bag of Holding",
    "A deity or wizard laid a curse",
    "An enemy cast Plane Shift",
    "A blow landed during Duo-Dimension",
    "A Sphere of Annihilation met a Gate",
    "An Ether Cyclone blew them here",
    "A gaze from the Prime turned them to stone",
    "An artifact went wrong",
    "A Portable Hole was destroyed around them",
  ].map((cause, index) => row(index + 1, index + 1, cause)),
};

export const CLASSES: Table = {
  id: "character-classes",
  name: "Character class",
  dice: "1d100",
  credit: `${GUIDE}, Character Subtable`,
  rows: [
    classRow(1, 17, "Cleric"),
    classRow(18, 20, "Druid"),
    classRow(21, 60, "Fighter"),
    classRow(61, 62, "Paladin"),
    classRow(63, 65, "Ranger"),
    classRow(66, 86, "Magic-user"),
    classRow(87, 88, "Illusionist"),
    classRow(89, 98, "Thief"),
    classRow(99, 99, "Assassin"),
    row(100, 100, "Monk or bard", { effect: { key: "monk-or-bard" } }),
  ],
};

export function travellersRow(min: number, max: number, text: string, key: string): TableRow {
  return row(min, max, text, { creature: "traveller", effect: { key } });
}

function classRow(min: number, max: number, text: string): TableRow {
  return row(min, max, text, { effect: { key: text.toLowerCase() } });
}
