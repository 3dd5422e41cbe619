import * as Schema from "effect/Schema";
import type { Play } from "../../../engine/play/play.ts";
import { type Purpose, rollAmong, rollsUnder, type Subject } from "../../../engine/play/rolls.ts";
import { type Creature, isAnyOf } from "../../../tabletop/bestiary/creatures.ts";
import { signed } from "../../../text/words.ts";
import type { Pace } from "../ether.ts";
import { bandFor, inMiles, inSpeed, toHundredths } from "../measures.ts";
import * as Purposes from "../purposes.ts";

/** How likely one kind of error is, and the most that it can be either way. Both are percentages. */
export const Risk = Schema.Struct({ chance: Schema.Int, most: Schema.Int });
export type Risk = typeof Risk.Type;

export const Risks = Schema.Struct({ distance: Risk, speed: Risk });
export type Risks = typeof Risks.Type;

/** By how many percent the truth differs from what was meant. */
export const Errors = Schema.Struct({ distance: Schema.Int, speed: Schema.Int });
export type Errors = typeof Errors.Type;

type Row = readonly [upToFeetPerMinute: number, distance: Risk, speed: Risk];

const CHART_G: readonly [Row, ...Row[]] = [
  [100, { most: 5, chance: 50 }, { most: 20, chance: 40 }],
  [270, { most: 15, chance: 60 }, { most: 30, chance: 50 }],
  [720, { most: 30, chance: 70 }, { most: 40, chance: 65 }],
  [2640, { most: 50, chance: 80 }, { most: 50, chance: 80 }],
  [5280, { most: 70, chance: 90 }, { most: 60, chance: 95 }],
  [10_560, { most: 80, chance: 90 }, { most: 70, chance: 95 }],
  [Infinity, { most: 90, chance: 90 }, { most: 80, chance: 95 }],
];

export const POINTS_PER_TRIP = 2;
export const LEAST_RISK: Risk = { chance: 2, most: 1 };

const ERROR_STEP = 10;

export function risksAt(feetPerMinute: number, trips: number): Risks {
  const [, distance, speed] = bandFor(CHART_G, feetPerMinute);
  const eased = ({ chance, most }: Risk): Risk => ({
    chance: Math.max(LEAST_RISK.chance, chance - POINTS_PER_TRIP * trips),
    most: Math.max(LEAST_RISK.most, most - POINTS_PER_TRIP * trips),
  });
  return { distance: eased(distance), speed: eased(speed) };
}

export function neverErrs(creature: Creature): boolean {
  return isAnyOf(creature, "deity", "fiend", "unerring");
}

/** One for each face of the die: steps of ten in falling order, and never 0. */
export function errorsUpTo(most: number): number[] {
  const sizes = Array.from({ length: Math.ceil(most / ERROR_STEP) }, (_, step) =>
    Math.min(most, ERROR_STEP * (step + 1)),
  );
  return [...sizes.toReversed(), ...sizes.map((size) => -size)];
}

export function rollErrors(play: Play, subject: Subject, { distance, speed }: Risks): Errors {
  const rollError = ({ chance, most }: Risk, check: Purpose, size: Purpose): number =>
    rollsUnder(play, { subject, purpose: check }, chance)
      ? rollAmong(play, { subject, purpose: size }, errorsUpTo(most))
      : 0;
  return {
    distance: rollError(distance, Purposes.DISTANCE_CHECK, Purposes.DISTANCE_ERROR),
    speed: rollError(speed, Purposes.SPEED_CHECK, Purposes.SPEED_ERROR),
  };
}

export function distorted({ miles, feetPerMinute }: Pace, { distance, speed }: Errors): Pace {
  return {
    miles: toHundredths(miles * (1 + distance / 100)),
    feetPerMinute: toHundredths(feetPerMinute * (1 + speed / 100)),
  };
}

/** "90 miles (-10%) at 6,336 feet a minute (+20%)". */
export function describeTruth({ miles, feetPerMinute }: Pace, { distance, speed }: Errors): string {
  return `${inMiles(miles)} (${describeError(distance)}) at ${inSpeed(feetPerMinute)} (${describeError(speed)})`;
}

export function describeError(error: number): string {
  return error === 0 ? "as meant" : `${signed(error)}%`;
}
