import * as Schema from "effect/Schema";
import type { Play } from "../../../engine/play/play.ts";
import { rollsUnder, type Subject } from "../../../engine/play/rolls.ts";
import { Worked } from "../../../tabletop/charts/charts.ts";
import type { Reaction } from "../../../tabletop/encounters/encounters.ts";
import type { Alignment } from "../../../tabletop/roster/alignment.ts";
import { REACTION } from "../purposes.ts";
import { TRESPASS } from "./chart-a.ts";

/** The text calls four few, and does not say where many begins. */
export const MOST_THAT_ARE_FEW = 5;

type Row = readonly [
  poor: number,
  wealthy: number,
  weak: number,
  powerful: number,
  few: number,
  many: number,
  hungry: number,
  satiated: number,
];

const ANY_GOOD: Row = [1, 2, 2, 1, 3, 2, 4, 0];

/** By the monster's own alignment. */
const CHART_C: Readonly<Record<Alignment, Row>> = {
  LN: [1, 12, 5, 1, 18, 1, 14, 1],
  N: [2, 15, 4, 1, 17, 1, 17, 1],
  CN: [4, 20, 9, 2, 20, 2, 20, 2],
  LE: [8, 30, 25, 7, 23, 7, 18, 5],
  NE: [10, 33, 30, 10, 28, 8, 21, 7],
  CE: [12, 40, 35, 12, 32, 9, 24, 9],
  LG: ANY_GOOD,
  NG: ANY_GOOD,
  CG: ANY_GOOD,
};

export interface Appearances {
  readonly monster: Alignment;
  readonly wealthy?: boolean;
  readonly powerful?: boolean;
  readonly many?: boolean;
  readonly hungry?: boolean;
  /** The party is passing ethereally through the monster's own plane. */
  readonly trespassing?: boolean;
  readonly wasDragged?: boolean;
}

export const Hostility = Schema.Struct({ chance: Schema.Int, ...Worked.fields });
export type Hostility = typeof Hostility.Type;

export function workHostility(seen: Appearances): Hostility {
  const [poor, wealthy, weak, powerful, few, many, hungry, satiated] = CHART_C[seen.monster];
  const factors: readonly (readonly [string, number])[] = [
    seen.wealthy ? ["wealthy", wealthy] : ["poor", poor],
    seen.powerful ? ["powerful", powerful] : ["weak", weak],
    seen.many ? ["many", many] : ["few", few],
    seen.hungry ? ["hungry", hungry] : ["satiated", satiated],
    ...(seen.trespassing ? [["passing through its plane", TRESPASS] as const] : []),
    ...(seen.wasDragged ? [["dragged here", TRESPASS] as const] : []),
  ];
  const sum = factors.reduce((total, [, points]) => total + points, 0);
  const chance = Math.min(100, sum);
  return {
    chance,
    working: [
      `Chart C, ${seen.monster}: ${factors.map((factor) => factor.join(" ")).join(" + ")} = ${sum}%.`,
    ],
    result: `Hostile ${chance}%, and otherwise neutral.`,
  };
}

export function rollHostility(play: Play, subject: Subject, { chance, working }: Hostility): Reaction {
  const attitude = rollsUnder(play, { subject, purpose: REACTION }, chance) ? "hostile" : "neutral";
  return { attitude, reason: [...working, "Food, treasure or kindness may sway it."].join(" ") };
}
