import type { Play } from "../../../engine/play/play.ts";
import { rollsUnder, type Subject } from "../../../engine/play/rolls.ts";
import { inMiles } from "../measures.ts";
import { ANGLE_CHECK, ANGLE_ERROR } from "../purposes.ts";
import { risksAt } from "./distortion.ts";

/** How far above a world its air, and the planes that cling to it, reach. */
export const ATMOSPHERE_MILES = 1000;

export interface Miss {
  readonly degrees: number;
  readonly wideMiles: number;
}

export function chanceOfBadHeading(trips: number): number {
  return risksAt(Infinity, trips).distance.chance;
}

export function missBy(degrees: number, miles: number): Miss {
  return { degrees, wideMiles: Math.round(miles * Math.tan((degrees * Math.PI) / 180)) };
}

/** Undefined if the heading is true. */
export function rollMiss(play: Play, subject: Subject, miles: number, chance: number): Miss | undefined {
  if (!rollsUnder(play, { subject, purpose: ANGLE_CHECK }, chance)) return undefined;
  return missBy(play.roll({ subject, purpose: ANGLE_ERROR, dice: "1d100" }) / 100, miles);
}

export function describeMiss({ degrees, wideMiles }: Miss): string {
  return `${degrees}° off the heading, and ${inMiles(wideMiles)} wide of the mark`;
}
