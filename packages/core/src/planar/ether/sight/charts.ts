import { MINUTE } from "../../../engine/time/game-time.ts";
import { AIR, EARTH, ETHEREAL, FIRE, NEGATIVE, POSITIVE, WATER } from "../../foundation/planes/planes.ts";
import { bandFor } from "../measures.ts";

type Row = readonly [upTo: number, ...cells: number[]];

/** Each chart has its columns in an order of its own, and some columns serve two planes. */
export interface SightChart {
  readonly columns: readonly (readonly string[])[];
  readonly rows: readonly [Row, ...Row[]];
}

/** A still observer's percent chance, by range in feet. */
export const CHART_D: SightChart = {
  columns: [[POSITIVE], [NEGATIVE], [AIR], [FIRE], [WATER], [EARTH], [ETHEREAL]],
  rows: [
    [1320, 99, 90, 95, 85, 80, 85, 100],
    [2640, 96, 70, 90, 60, 60, 60, 80],
    [5280, 88, 50, 80, 35, 30, 35, 45],
    [10_560, 75, 30, 70, 10, 10, 10, 20],
    [26_400, 60, 10, 50, 5, 3, 4, 10],
    [52_800, 30, 3, 20, 2, 1, 2, 1],
    [Infinity, 2, 0.5, 1, 0, 0, 0, 0],
  ],
};

/** The multiplier for a figure that is invisible on the Prime, by the seconds for which it has been so. */
export const CHART_E: SightChart = {
  columns: [[ETHEREAL], [POSITIVE], [NEGATIVE], [AIR], [FIRE, WATER], [EARTH]],
  rows: [
    [5 * MINUTE - 1, 0.1, 0.1, 0.05, 0.07, 0.08, 0.04],
    [20 * MINUTE, 0.3, 0.2, 0.1, 0.15, 0.12, 0.1],
    [60 * MINUTE, 0.6, 0.4, 0.3, 0.3, 0.25, 0.2],
    [180 * MINUTE, 0.95, 0.7, 0.5, 0.6, 0.5, 0.4],
    [480 * MINUTE, 0.99, 0.9, 0.7, 0.8, 0.7, 0.6],
    [Infinity, 1, 0.99, 0.85, 0.9, 0.8, 0.7],
  ],
};

/** A moving observer's percent chance to see something huge, by speed in feet a minute. */
export const CHART_F: SightChart = {
  columns: [[ETHEREAL], [POSITIVE], [NEGATIVE], [AIR], [FIRE, WATER], [EARTH]],
  rows: [
    [100, 100, 100, 98, 99, 96, 95],
    [270, 90, 85, 80, 88, 84, 82],
    [720, 70, 55, 44, 66, 60, 56],
    [2640, 50, 10, 1, 33, 24, 17],
    [5280, 30, 2, 0.3, 22, 12, 7],
    [10_560, 20, 1, 0, 11, 1, 0.3],
    [Infinity, 10, 0, 0, 5, 0, 0],
  ],
};

/** The multiplier for anything smaller than huge. Lettering is more than two inches high; smaller counts as a coin. */
export const CHART_F1 = {
  coin: 0,
  lettering: 0,
  canary: 0.0005,
  cat: 0.002,
  halfling: 0.01,
  dwarf: 0.02,
  human: 0.03,
  "hill-giant": 0.05,
  dragon: 0.1,
  building: 0.2,
  "small-castle": 0.4,
  "large-castle": 0.5,
  town: 0.65,
  city: 0.8,
  "mountain-range": 1,
} as const;
export type ObjectSize = keyof typeof CHART_F1;

export const OF_LIKE_SIZE: Readonly<Record<string, ObjectSize>> = {
  star: "coin",
  gem: "coin",
  book: "coin",
  "giant-centipede": "canary",
  dagger: "cat",
  "hand-axe": "cat",
  kobold: "halfling",
  "long-sword": "halfling",
  "battle-axe": "halfling",
  gnome: "dwarf",
  elf: "dwarf",
  "half-elf": "dwarf",
  orc: "human",
  gnoll: "human",
  gorgon: "hill-giant",
  "cloud-giant": "dragon",
  "40-men": "small-castle",
  "100-men": "large-castle",
  hill: "town",
  "small-forest": "town",
  "small-lake": "town",
  mountain: "city",
  forest: "city",
  lake: "city",
  coastline: "mountain-range",
  huge: "mountain-range",
};

export function readChart({ columns, rows }: SightChart, plane: string, amount: number): number {
  const [, ...cells] = bandFor(rows, amount);
  return cells[columns.findIndex((planes) => planes.includes(plane))] ?? 0;
}
