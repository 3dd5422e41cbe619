import * as Schema from "effect/Schema";
import { defineQuery } from "../../engine/catalogue/commands.ts";
import { integer, optional } from "../../engine/catalogue/fields.ts";
import { displayWorking, Worked } from "../../tabletop/charts/charts.ts";
import { capitalised, counted, grouped, listOf, percent } from "../../text/words.ts";
import { HoleKind, type Ward } from "./wards.ts";

export const CHART_SQUARE_FEET = 100_000;

export const ByKind = Schema.Struct({ rift: Schema.Finite, door: Schema.Finite, warp: Schema.Finite });
export type ByKind = typeof ByKind.Type;

type Density = Pick<Ward, "spells" | "areaSquareFeet">;

/** Chart I: percent a day of a Rift, a Door and a Warp, from three spells up to fifteen or more. */
const CHART: readonly (readonly [rift: number, door: number, warp: number])[] = [
  [2, 0, 0],
  [5, 0, 0],
  [9, 3, 0],
  [14, 7, 4],
  [20, 12, 9],
  [27, 18, 13],
  [35, 25, 19],
  [44, 33, 26],
  [54, 42, 34],
  [65, 52, 43],
  [77, 63, 53],
  [90, 75, 64],
  [99, 88, 76],
];
const FEWEST_SPELLS = 3;

export const spellsField = integer(
  "Permanent spells on one floor: glyphs, symbols, wizard locks and the like",
  0,
  1000,
);
export const areaField = optional(
  integer("The floor's area in square feet, if it is over 100,000", 1, 1_000_000_000),
);

export const lookUpWard = defineQuery({
  name: "lookup ward",
  summary: "Work out how often so many permanent spells open a Rift, a Door or a Warp (Chart I)",
  role: "observer",
  fields: { spells: spellsField, area: areaField },
  answer: Schema.Struct({ percent: ByKind, daily: ByKind, ...Worked.fields }),
  run(_world: unknown, { spells, area = CHART_SQUARE_FEET }) {
    const ward = { spells, areaSquareFeet: area };
    const [rolled, daily] = [chancesOf(ward), dailyChancesOf(ward)];
    return {
      percent: rolled,
      daily,
      working: [
        `${counted(spells, "spell")} over ${grouped(area)} square feet count as ${densityOf(ward)} in 100,000.`,
        `Chart I gives ${rolled.rift}% for a Rift, ${rolled.door}% for a Door and ${rolled.warp}% for a Warp, rolled in that order until one comes up.`,
      ],
      result: `It gives ${describeRisk(ward)}.`,
    };
  },
  display: displayWorking,
});

/** A small room is no worse than the chart's whole area, which is the least that it measures. */
export function densityOf({ spells, areaSquareFeet }: Density): number {
  return Math.floor((spells * CHART_SQUARE_FEET) / Math.max(areaSquareFeet, CHART_SQUARE_FEET));
}

export function chancesOf(ward: Density): ByKind {
  const [rift, door, warp] = CHART[Math.min(densityOf(ward) - FEWEST_SPELLS, CHART.length - 1)] ?? [0, 0, 0];
  return { rift, door, warp };
}

/** The share of days with each kind, given that the first to come up ends the day's rolls. */
export function dailyChancesOf(ward: Density): ByKind {
  const { rift, door, warp } = chancesOf(ward);
  return {
    rift: rift / 100,
    door: ((100 - rift) * door) / 1e4,
    warp: ((100 - rift) * (100 - door) * warp) / 1e6,
  };
}

/** "a Rift on 20%, a Door on 9.6% and a Warp on 6.34% of days". */
function describeRisk(ward: Density): string {
  const daily = dailyChancesOf(ward);
  const risks = HoleKind.literals
    .filter((kind) => daily[kind] > 0)
    .map((kind) => `a ${capitalised(kind)} on ${percent(daily[kind])}`);
  return risks.length > 0 ? `${listOf(risks)} of days` : "no holes";
}

export function describeWard(ward: Density): string {
  const area =
    ward.areaSquareFeet > CHART_SQUARE_FEET ? ` over ${grouped(ward.areaSquareFeet)} square feet` : "";
  return `${counted(ward.spells, "permanent spell")}${area}: ${describeRisk(ward)}`;
}
