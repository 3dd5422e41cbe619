import { MINUTE } from "../../engine/time/game-time.ts";
import { grouped } from "../../text/words.ts";
import type { Pace } from "./ether.ts";

export const FEET_PER_MILE = 5280;

export function secondsFor({ miles, feetPerMinute }: Pace): number {
  return Math.round(((miles * FEET_PER_MILE) / feetPerMinute) * MINUTE);
}

/** Distances are kept to the hundredth, so that sums of them compare equal. */
export function toHundredths(amount: number): number {
  return Number(amount.toFixed(2));
}

/** "1,234.5". */
export function figure(amount: number): string {
  return String(toHundredths(amount)).replace(/^\d+/, (whole) => grouped(Number(whole)));
}

export function inMiles(miles: number): string {
  return `${figure(miles)} ${miles === 1 ? "mile" : "miles"}`;
}

/** "5,280 feet a minute", or in space "186,000 miles a minute" and "1,860,000 miles a second". */
export function inSpeed(feetPerMinute: number): string {
  const milesPerMinute = feetPerMinute / FEET_PER_MILE;
  if (milesPerMinute >= 1_000_000) return `${figure(milesPerMinute / MINUTE)} miles a second`;
  if (milesPerMinute >= 1000) return `${figure(milesPerMinute)} miles a minute`;
  return `${figure(feetPerMinute)} ${feetPerMinute === 1 ? "foot" : "feet"} a minute`;
}

export function describePace({ miles, feetPerMinute }: Pace): string {
  return `${inMiles(miles)} at ${inSpeed(feetPerMinute)}`;
}

/** The row of a chart whose bands each run up to and include `upTo`. The last band has no end. */
export function bandFor<Row extends readonly [upTo: number, ...unknown[]]>(
  rows: readonly [Row, ...Row[]],
  amount: number,
): Row {
  return rows.reduceRight((found, row) => (amount <= row[0] ? row : found));
}
