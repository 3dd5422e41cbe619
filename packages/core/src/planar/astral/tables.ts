import { row, type Table, type TableRow } from "../../tables/table.ts";
import { creatureRow, NEEDS_PRIME } from "../foundation/creatures/creatures.ts";
import { ARTICLE, GUIDE } from "../foundation/credits.ts";
import { TRAVEL_METHODS, travellersRow } from "../foundation/travellers/tables.ts";

export const ENCOUNTER_TYPES = "astral-encounter-types";
export const GUIDE_ENCOUNTERS = "astral-encounters";
export const PSYCHIC_WIND = "psychic-wind";

const SUBTABLE_CREDIT = `Creatures from ${ARTICLE} and the ${GUIDE}; the ranges are Silvercord's`;

export const ASTRAL_TABLES: readonly Table[] = [
  {
    id: ENCOUNTER_TYPES,
    name: "Astral encounter types",
    dice: "1d100",
    credit: `${ARTICLE}, Table One`,
    rows: [
      row(1, 60, "Outer Planes creature", { leadsTo: "astral-outer-creatures" }),
      row(61, 75, "Miscellaneous creature", { leadsTo: "astral-wanderers" }),
      row(76, 90, "Prime Material creature", { leadsTo: "astral-prime-creatures", effect: NEEDS_PRIME }),
      row(91, 95, "Characters", { leadsTo: TRAVEL_METHODS.id }),
      row(96, 99, "Deity", { leadsTo: "astral-deities" }),
      row(100, 100, "Relic", { leadsTo: "astral-relics" }),
    ],
  },
  subtable("astral-outer-creatures", "Outer Planes creatures", [
    creatureRow(1, 5, "daemon"),
    creatureRow(6, 10, "major-demon", "1d4"),
    creatureRow(11, 19, "minor-demon", "1d3"),
    creatureRow(20, 25, "greater-devil"),
    creatureRow(26, 39, "lesser-devil", "1d3"),
    creatureRow(40, 48, "ki-rin"),
    creatureRow(49, 53, "lammasu", "2d4"),
    creatureRow(54, 65, "night-hag", "1d4"),
    creatureRow(66, 70, "nightmare", "1d4"),
    creatureRow(71, 88, "shedu", "1d4+1"),
    creatureRow(89, 89, "elder-titan"),
    creatureRow(90, 96, "lesser-titan"),
    creatureRow(97, 100, "major-titan"),
  ]),
  subtable("astral-wanderers", "Astral wanderers", [
    creatureRow(1, 16, "aerial-servant"),
    creatureRow(17, 26, "astral-searcher"),
    creatureRow(27, 33, "berbalang"),
    creatureRow(34, 45, "intellect-devourer", "1d2"),
    creatureRow(46, 69, "invisible-stalker", "1d3"),
    creatureRow(70, 73, "lich"),
    creatureRow(74, 80, "mind-flayer"),
    creatureRow(81, 100, "rakshasa", "1d3"),
  ]),
  subtable("astral-prime-creatures", "Prime Material creatures", [
    creatureRow(1, 40, "basilisk", "1d2"),
    creatureRow(41, 52, "catoblepas"),
    creatureRow(53, 72, "cockatrice", "1d2"),
    creatureRow(73, 86, "gorgon", "1d2"),
    creatureRow(87, 100, "medusa", "1d2"),
  ]),
  subtable("astral-deities", "Deities on the Astral", [
    creatureRow(1, 40, "demigod"),
    creatureRow(41, 62, "lesser-deity"),
    creatureRow(63, 72, "greater-deity"),
    creatureRow(73, 82, "demon-prince"),
    creatureRow(83, 92, "arch-devil"),
    creatureRow(93, 96, "chromatic-dragon"),
    creatureRow(97, 100, "platinum-dragon"),
  ]),
  subtable("astral-relics", "Astral relics", [
    row(1, 40, "Drifting treasure of little worth", { effect: { key: "relic" } }),
    row(41, 65, "The body of a monster", { effect: { key: "large-relic" } }),
    row(66, 82, "The body of a traveller", { effect: { key: "relic" } }),
    row(83, 88, "A precious thing, perhaps cursed or trapped", { effect: { key: "relic" } }),
    row(89, 99, "An island of matter, anything from a boulder to miles across", {
      effect: { key: "large-relic" },
    }),
    row(100, 100, "A dwelling", { effect: { key: "large-relic" } }),
  ]),
  {
    id: GUIDE_ENCOUNTERS,
    name: "Astral encounters",
    dice: "1d100",
    credit: GUIDE,
    rows: [
      creatureRow(1, 4, "aerial-servant"),
      creatureRow(5, 10, "basilisk", "1d2", NEEDS_PRIME),
      creatureRow(11, 13, "cockatrice", "1d2", NEEDS_PRIME),
      creatureRow(14, 16, "major-demon", "1d4"),
      creatureRow(17, 22, "minor-demon", "1d3"),
      creatureRow(23, 23, "demon-prince"),
      creatureRow(24, 24, "arch-devil"),
      creatureRow(25, 28, "greater-devil"),
      creatureRow(29, 37, "lesser-devil", "1d3"),
      creatureRow(38, 38, "chromatic-dragon"),
      creatureRow(39, 39, "platinum-dragon"),
      creatureRow(40, 41, "gorgon", "1d2", NEEDS_PRIME),
      travellersRow(42, 46, "Human travellers", "human-party"),
      creatureRow(47, 49, "intellect-devourer", "1d2"),
      creatureRow(50, 55, "invisible-stalker", "1d3"),
      creatureRow(56, 61, "ki-rin"),
      creatureRow(62, 63, "medusa", "1d2", NEEDS_PRIME),
      creatureRow(64, 71, "night-hag", "1d4"),
      creatureRow(72, 74, "nightmare", "1d4"),
      creatureRow(75, 79, "rakshasa", "1d3"),
      creatureRow(80, 91, "shedu", "1d4+1"),
      creatureRow(92, 92, "elder-titan"),
      creatureRow(93, 97, "lesser-titan"),
      creatureRow(98, 100, "major-titan"),
    ],
  },
  {
    id: PSYCHIC_WIND,
    name: "Psychic Wind",
    dice: "1d20",
    credit: ARTICLE,
    rows: [
      row(1, 12, "It slows the way", { effect: { key: "slowed", dice: "1d4+2" } }),
      row(13, 16, "It sweeps the way from sight", { effect: { key: "lost", dice: "2d10" } }),
      row(17, 19, "It blows toward another plane", { effect: { key: "diverted" } }),
      row(20, 20, "It is a storm", { effect: { key: "storm", dice: "4d10" } }),
    ],
  },
];

function subtable(id: string, name: string, rows: readonly TableRow[]): Table {
  return { id, name, dice: "1d100", credit: SUBTABLE_CREDIT, rows };
}
