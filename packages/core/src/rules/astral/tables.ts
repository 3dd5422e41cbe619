import { row, type Table, type TableRow } from "../../tables/table.ts";
import { ARTICLE, GUIDE } from "./credit.ts";

export const ENCOUNTER_TYPES = "astral-encounter-types";
export const PSYCHIC_WIND = "psychic-wind";

/** The effect of a row that can only be met beside the Prime Material. */
export const NEEDS_PRIME = "needs-prime";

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
      row(76, 90, "Prime Material creature", {
        leadsTo: "astral-prime-creatures",
        effect: { key: NEEDS_PRIME },
      }),
      row(91, 95, "Characters", { leadsTo: "astral-travel-methods" }),
      row(96, 99, "Deity", { leadsTo: "astral-deities" }),
      row(100, 100, "Relic", { leadsTo: "astral-relics" }),
    ],
  },
  {
    id: "astral-travel-methods",
    name: "Astral travel methods",
    dice: "1d100",
    credit: `${ARTICLE}, Table Two`,
    rows: [
      row(1, 70, "Travellers using a spell"),
      row(71, 95, "Travellers using a device"),
      row(96, 99, "Travellers using psionics"),
      row(100, 100, "Someone stranded on the Astral"),
    ],
  },
  subtable("astral-outer-creatures", "Outer Planes creatures", [
    row(1, 5, "Daemon"),
    several(6, 10, "Major demon", "1d4"),
    several(11, 19, "Minor demon", "1d3"),
    row(20, 25, "Greater devil"),
    several(26, 39, "Lesser devil", "1d3"),
    row(40, 48, "Ki-rin"),
    several(49, 53, "Lammasu", "2d4", "lammasu"),
    several(54, 65, "Night hag", "1d4"),
    several(66, 70, "Nightmare", "1d4"),
    several(71, 88, "Shedu", "1d4+1", "shedu"),
    row(89, 89, "Elder titan"),
    row(90, 96, "Lesser titan"),
    row(97, 100, "Major titan"),
  ]),
  subtable("astral-wanderers", "Astral wanderers", [
    row(1, 16, "Aerial servant"),
    row(17, 26, "Astral searcher"),
    row(27, 33, "Berbalang"),
    several(34, 45, "Intellect devourer", "1d2"),
    several(46, 69, "Invisible stalker", "1d3"),
    row(70, 73, "Lich"),
    row(74, 80, "Mind flayer"),
    several(81, 100, "Rakshasa", "1d3"),
  ]),
  subtable("astral-prime-creatures", "Prime Material creatures", [
    several(1, 40, "Basilisk", "1d2"),
    row(41, 52, "Catoblepas"),
    several(53, 72, "Cockatrice", "1d2"),
    several(73, 86, "Gorgon", "1d2"),
    several(87, 100, "Medusa", "1d2", "medusae"),
  ]),
  subtable("astral-deities", "Deities on the Astral", [
    row(1, 40, "A demigod"),
    row(41, 62, "A lesser deity"),
    row(63, 72, "A greater deity"),
    row(73, 82, "A demon prince"),
    row(83, 92, "An arch-devil"),
    row(93, 96, "The chromatic dragon"),
    row(97, 100, "The platinum dragon"),
  ]),
  subtable("astral-relics", "Astral relics", [
    row(1, 40, "Drifting treasure of little worth"),
    row(41, 65, "The body of a monster"),
    row(66, 82, "The body of a traveller"),
    row(83, 88, "A precious thing, perhaps cursed or trapped"),
    row(89, 99, "An island of matter"),
    row(100, 100, "A dwelling"),
  ]),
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

function several(
  min: number,
  max: number,
  text: string,
  count: string,
  plural = `${text.toLowerCase()}s`,
): TableRow {
  return row(min, max, text, { count, plural });
}
