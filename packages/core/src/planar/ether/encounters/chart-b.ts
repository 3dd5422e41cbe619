import type { Table, TableRow } from "../../../tables/table.ts";
import { creatureRow, NEEDS_PRIME } from "../../foundation/creatures/creatures.ts";
import { INNER_PLANES } from "../../foundation/credits.ts";
import { travellersRow } from "../../foundation/travellers/tables.ts";

/** The d100 ranges are as printed, and "-" is none. */
type Line = readonly [
  creature: string,
  most: number,
  ranges: readonly [air: string, earth: string, water: string, fire: string],
  effect?: TableRow["effect"],
];

const ELEMENTAL = { key: "elemental" };
const ATTENDED = { key: "attended", dice: "1d4+1" };

const CHART_B: readonly Line[] = [
  // The print has 01-27, which leaves 28 in no row.
  ["aerial-servant", 1, ["1-28", "-", "-", "1"]],
  ["basilisk", 2, ["29-32", "1-3", "1-3", "2-4"], NEEDS_PRIME],
  ["cockatrice", 3, ["33-35", "4-6", "4-6", "5-7"], NEEDS_PRIME],
  ["couatl", 1, ["36-40", "7", "7", "8-9"]],
  ["djinni", 2, ["41-60", "-", "-", "10"]],
  ["noble-djinni", 2, ["61", "-", "-", "-"]],
  ["chromatic-dragon", 1, ["62", "8-9", "8", "11-14"], ATTENDED],
  ["platinum-dragon", 1, ["63-66", "-", "-", "15"], ATTENDED],
  ["efreeti", 1, ["67", "10-11", "-", "16-39"]],
  ["noble-efreeti", 1, ["-", "-", "-", "40"]],
  ["air-elemental", 1, ["68-80", "-", "-", "41"], ELEMENTAL],
  ["earth-elemental", 1, ["-", "12-50", "-", "42"], ELEMENTAL],
  ["fire-elemental", 1, ["81", "51", "-", "43-72"], ELEMENTAL],
  ["water-elemental", 1, ["-", "-", "9-48", "-"], ELEMENTAL],
  ["ghost", 1, ["82", "52", "49", "73"]],
  ["gorgon", 2, ["83", "53", "-", "74"], NEEDS_PRIME],
  ["groaning-spirit", 1, ["84", "54", "50", "75-76"]],
  ["traveller", 5, ["85-88", "55-60", "51-57", "77-78"]],
  ["intellect-devourer", 1, ["89", "61", "58", "79"]],
  ["ki-rin", 1, ["90-94", "62", "59", "80"]],
  ["lammasu", 2, ["95-96", "63", "60", "81"]],
  ["noble-lammasu", 1, ["97", "-", "-", "-"]],
  ["medusa", 1, ["-", "64", "61-63", "82"], NEEDS_PRIME],
  ["nightmare", 1, ["-", "65", "64", "83-88"]],
  ["salamander", 2, ["-", "66-67", "-", "89-100"]],
  ["phase-spider", 2, ["-", "68-80", "65", "-"]],
  ["thought-eater", 2, ["-", "81-82", "66", "-"]],
  ["water-weird", 1, ["-", "-", "67-100", "-"]],
  ["wind-walker", 2, ["98-100", "-", "-", "-"]],
  ["xorn", 2, ["-", "83-100", "-", "-"]],
];

export const AIR_ENCOUNTERS = column(0, "Air");
export const EARTH_ENCOUNTERS = column(1, "Earth");
export const WATER_ENCOUNTERS = column(2, "Water");
export const FIRE_ENCOUNTERS = column(3, "Fire");

function column(index: 0 | 1 | 2 | 3, element: string): Table {
  const rows = CHART_B.flatMap(([creature, most, ranges, effect]) => {
    const [min, max = min] = ranges[index].match(/\d+/g)?.map(Number) ?? [];
    if (min === undefined || max === undefined) return [];
    if (creature === "traveller") return [travellersRow(min, max, "Human travellers", "escorted-party")];
    return [creatureRow(min, max, creature, most > 1 ? `1d${most}` : undefined, effect)];
  });
  return {
    id: `${element.toLowerCase()}-encounters`,
    name: `Elemental ${element} encounters`,
    dice: "1d100",
    credit: `${INNER_PLANES}, Chart B`,
    rows,
  };
}
