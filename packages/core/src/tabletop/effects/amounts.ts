// The numbers and lengths of time in effects, which can be dice.

import type { Play } from "../../engine/play/play.ts";
import type { Occasion } from "../../engine/play/rolls.ts";
import { DAY, HOUR, MINUTE, readDuration, YEAR } from "../../engine/time/game-time.ts";
import { reachOf } from "../../tables/coverage.ts";
import { readDice } from "../../tables/row-dice.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";
import { inRounds } from "../conditions/giving.ts";

export interface Lasting {
  readonly amount: string;
  readonly unit: string;
  /** Left out for rounds, whose length is the campaign's. */
  readonly secondsEach?: number;
}

const UNITS: readonly (readonly [spellings: RegExp, unit: Omit<Lasting, "amount">])[] = [
  [/^(r|rds?|rounds?)$/, { unit: "rounds" }],
  [/^(m|mins?|minutes?)$/, { unit: "minutes", secondsEach: MINUTE }],
  [/^turns?$/, { unit: "turns", secondsEach: 10 * MINUTE }],
  [/^(h|hrs?|hours?)$/, { unit: "hours", secondsEach: HOUR }],
  [/^(d|days?)$/, { unit: "days", secondsEach: DAY }],
  [/^(w|wks?|weeks?)$/, { unit: "weeks", secondsEach: 7 * DAY }],
];

export const UNITS_OF_TIME = UNITS.map(([, { unit }]) => unit);

export function isUnitOfTime(word: string): boolean {
  return UNITS.some(([spellings]) => spellings.test(word.toLowerCase()));
}

/** A number or dice, in their usual spelling. Undefined if the text is neither. */
export function readAmount(text: string, most: number): string | undefined {
  const dice = / \p{L}{3}/u.test(text) ? undefined : readDice(text);
  if (dice === undefined) return undefined;
  const { max } = reachOf(dice);
  if (max < 1 || max > most) refuse(`${dice} must be able to give 1, and never more than ${grouped(most)}.`);
  return dice;
}

/** Reads "1d4 rounds", "for 2h" or "3h30m". */
export function readLasting(written: string): Lasting | undefined {
  const text = written.toLowerCase().replace(/^for /, "");
  const [, number = "", word = ""] = /^(.*[\d%)]) ?([a-z]+)$/.exec(text) ?? [];
  const [, unit] = UNITS.find(([spellings]) => spellings.test(word)) ?? [];
  const amount = unit && readAmount(number, Number.POSITIVE_INFINITY);
  const seconds = readDuration(text);
  const fixed = seconds ? { amount: String(seconds), unit: "seconds", secondsEach: 1 } : undefined;
  const lasting = amount ? { amount, ...unit } : fixed;
  if (lasting && reachOf(lasting.amount).max * (lasting.secondsEach ?? MINUTE) > YEAR)
    refuse(`An effect lasts a year at the most, and ${text} can be longer.`);
  return lasting;
}

/** It is never below 0. */
export function rollNumber(play: Play, occasion: Occasion, amount: string): number {
  return Math.max(0, amount.includes("d") ? play.roll({ ...occasion, dice: amount }) : reachOf(amount).max);
}

export function rollSeconds(play: Play, occasion: Occasion, { amount, unit, secondsEach }: Lasting): number {
  const count = rollNumber(play, { ...occasion, about: `${occasion.about}, in ${unit}` }, amount);
  return secondsEach === undefined ? inRounds(play.world, count) : count * secondsEach;
}
