import { row, type Table } from "../../../tables/table.ts";
import { creatureRow, NEEDS_PRIME } from "../../foundation/creatures/creatures.ts";
import { GUIDE, INNER_PLANES } from "../../foundation/credits.ts";
import { travellersRow } from "../../foundation/travellers/tables.ts";

const OWN_RANGES = `Creatures from ${INNER_PLANES}; the ranges and numbers are Silvercord's`;

export const ETHEREAL_ENCOUNTERS: Table = {
  id: "ethereal-encounters",
  name: "Ethereal encounters",
  dice: "1d100",
  credit: GUIDE,
  rows: [
    creatureRow(1, 5, "aerial-servant"),
    creatureRow(6, 10, "basilisk", "1d2", NEEDS_PRIME),
    creatureRow(11, 13, "cockatrice", "1d4", NEEDS_PRIME),
    creatureRow(14, 18, "couatl", "1d4"),
    creatureRow(19, 26, "djinni"),
    creatureRow(27, 27, "chromatic-dragon"),
    creatureRow(28, 28, "platinum-dragon"),
    creatureRow(29, 30, "efreeti", "1d3"),
    creatureRow(31, 37, "air-elemental"),
    creatureRow(38, 39, "earth-elemental"),
    creatureRow(40, 41, "fire-elemental"),
    creatureRow(42, 42, "water-elemental"),
    creatureRow(43, 48, "ghost"),
    creatureRow(49, 50, "gorgon", "1d2", NEEDS_PRIME),
    creatureRow(51, 52, "groaning-spirit", "1d2"),
    travellersRow(53, 57, "Human travellers", "human-party"),
    creatureRow(58, 59, "intellect-devourer", "1d2"),
    creatureRow(60, 62, "invisible-stalker", "1d3"),
    creatureRow(63, 68, "ki-rin"),
    creatureRow(69, 76, "lammasu", "2d4"),
    creatureRow(77, 78, "medusa", "1d2", NEEDS_PRIME),
    creatureRow(79, 80, "nightmare", "1d4"),
    creatureRow(81, 82, "salamander", "1d4+1"),
    creatureRow(83, 87, "phase-spider", "1d6"),
    creatureRow(88, 94, "thought-eater", "1d3"),
    creatureRow(95, 97, "wind-walker", "1d4+1"),
    creatureRow(98, 100, "xorn", "1d4+2"),
  ],
};

/** A d1000, because fewer than one in two hundred here is evil. */
export const POSITIVE_ENCOUNTERS: Table = {
  id: "positive-encounters",
  name: "Positive Material encounters",
  dice: "1d1000",
  credit: OWN_RANGES,
  rows: [
    creatureRow(1, 500, "living-crystal", undefined, { key: "living-crystal" }),
    creatureRow(501, 620, "ki-rin"),
    creatureRow(621, 740, "couatl"),
    creatureRow(741, 860, "angel"),
    creatureRow(861, 920, "lesser-titan"),
    travellersRow(921, 996, "Human travellers", "escorted-party"),
    row(997, 1000, "An evil intruder of the DM's choosing"),
  ],
};

export const NEGATIVE_ENCOUNTERS: Table = {
  id: "negative-encounters",
  name: "Negative Material encounters",
  dice: "1d100",
  credit: OWN_RANGES,
  rows: [
    creatureRow(1, 20, "living-rock"),
    creatureRow(21, 35, "shadow", "1d6"),
    creatureRow(36, 47, "wraith", "1d4"),
    creatureRow(48, 57, "spectre", "1d3"),
    creatureRow(58, 65, "vampire"),
    creatureRow(66, 75, "ghost"),
    creatureRow(76, 79, "lich"),
    creatureRow(80, 85, "minor-demon", "1d3"),
    creatureRow(86, 91, "lesser-devil", "1d3"),
    creatureRow(92, 96, "night-hag"),
    creatureRow(97, 100, "nightmare"),
  ],
};
