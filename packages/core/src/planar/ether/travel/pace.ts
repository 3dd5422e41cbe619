import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { integer, narrowed, optional, text } from "../../../engine/catalogue/fields.ts";
import { MINUTE, YEAR } from "../../../engine/time/game-time.ts";
import { refuseLongStep } from "../../../tabletop/roster/waiting.ts";
import { refuse } from "../../../text/refusal.ts";
import { grouped } from "../../../text/words.ts";
import { AIR, EARTH, ETHEREAL, FIRE, NEGATIVE, POSITIVE, WATER } from "../../foundation/planes/planes.ts";
import { isInSpace, type Pace, type SpaceZone } from "../ether.ts";
import { FEET_PER_MILE, inMiles, inSpeed, secondsFor } from "../measures.ts";
import { describeMedium, type Medium } from "./modes.ts";

export const MILES_PER_LIGHT_YEAR = YEAR * 186_000;

/** About once round a world, and 2,500 encounter checks. */
const LONGEST_LEG_MILES = 25_000;
const SYSTEM_RADIUS_MILES = 4_000_000_000;

const TOP_FEET_PER_MINUTE: Readonly<Record<string, number>> = {
  [ETHEREAL]: 8800,
  [POSITIVE]: 7040,
  [NEGATIVE]: 7040,
  [AIR]: 10_560,
  [WATER]: 5280,
  [EARTH]: 3520,
  [FIRE]: 2640,
};

const TOP_MILES_PER_MINUTE: Readonly<Record<SpaceZone, number>> = {
  "in-system": 186_000,
  interstellar: 1_860_000 * MINUTE,
};

export const speedField = (help: string): ReturnType<typeof integer> => integer(help, 1, 1_000_000_000_000);

export const PACE_FIELDS = {
  miles: optional(integer("How far the party means to go", 1, 1_000_000_000_000_000)),
  speed: optional(speedField("Feet a minute; 88 is one mile an hour. In space it is by default the limit")),
  lightYears: optional(
    narrowed(
      text("In place of --miles, for a flight between the stars", 12),
      /^(?=.*[1-9])\d{0,3}\.?\d{1,6}$/,
      "a number above 0, such as 4.4",
    ),
  ),
};
export type PaceOrders = InputOf<typeof PACE_FIELDS>;

export function topSpeedOn(plane: string): number {
  return TOP_FEET_PER_MINUTE[plane] ?? 0;
}

/** An ethereal party keeps the Ethereal's limit. One that is bodily at an interface has the slower element's. */
export function speedLimitIn({ plane, mode }: Medium): number {
  if (isInSpace(mode)) return TOP_MILES_PER_MINUTE[mode.kind] * FEET_PER_MILE;
  const binding = plane.id === ETHEREAL ? [plane] : [plane, ...mode.elements];
  return Math.min(...binding.map(({ id }) => topSpeedOn(id)));
}

/** Null for a trip of no stated length. */
export function readPace(medium: Medium, orders: PaceOrders): Pace | null {
  const limit = speedLimitIn(medium);
  const miles = readMiles(medium, orders);
  const feetPerMinute = orders.speed ?? (isInSpace(medium.mode) ? limit : undefined);
  if (feetPerMinute !== undefined && feetPerMinute > limit) {
    refuse(`The speed limit ${describeMedium(medium)} is ${inSpeed(limit)}. Give --speed ${limit} or less.`);
  }
  if (miles === undefined && feetPerMinute === undefined) return null;
  if (miles === undefined) refuse("Say how far the party goes, with --miles.", "usage");
  if (feetPerMinute === undefined) {
    refuse(
      `Say how fast the party goes, with --speed: up to ${inSpeed(limit)} ${describeMedium(medium)}.`,
      "usage",
    );
  }
  const pace = { miles, feetPerMinute };
  refuseLongStep(secondsFor(pace));
  return pace;
}

function readMiles({ mode }: Medium, orders: PaceOrders): number | undefined {
  const { lightYears } = orders;
  if (lightYears !== undefined && orders.miles !== undefined) {
    refuse("Give --miles or --light-years, but not both.", "usage");
  }
  const miles =
    lightYears === undefined ? orders.miles : Math.round(Number(lightYears) * MILES_PER_LIGHT_YEAR);
  if (miles === undefined || mode.kind === "interstellar") return miles;
  if (mode.kind === "in-system" && miles > 2 * SYSTEM_RADIUS_MILES) {
    refuse(
      `A solar system ends ${inMiles(SYSTEM_RADIUS_MILES)} from its sun. To go further, use --space interstellar.`,
    );
  }
  if (!isInSpace(mode) && miles > LONGEST_LEG_MILES) {
    refuse(
      `There is an encounter check for each ten miles, so ${inMiles(miles)} would take ${grouped(Math.floor(miles / 10))} rolls. ` +
        `One trip covers at most ${inMiles(LONGEST_LEG_MILES)}. To leave the world behind, use --space.`,
      "too-large",
    );
  }
  return miles;
}

/** A distance in light years needs no --space beside it. */
export function withSpaceImplied<Orders extends PaceOrders>(orders: Orders): Orders {
  return orders.lightYears === undefined ? orders : { space: "interstellar", ...orders };
}
