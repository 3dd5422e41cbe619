import * as Schema from "effect/Schema";
import { defineQuery } from "../../../engine/catalogue/commands.ts";
import { DAY, formatDuration } from "../../../engine/time/game-time.ts";
import { defineChart, displayWorking, Worked } from "../../../tabletop/charts/charts.ts";
import { refuse } from "../../../text/refusal.ts";
import { counted, listOf, percent } from "../../../text/words.ts";
import { ETHEREAL } from "../../foundation/planes/planes.ts";
import { chancePerTenMiles, settingOf } from "../encounters/ground.ts";
import { type EtherWorld, isInSpace } from "../ether.ts";
import { describePace, FEET_PER_MILE, figure, inMiles, inSpeed, secondsFor } from "../measures.ts";
import { experienceOf, NAVIGATOR_FIELDS } from "./distortion-chart.ts";
import { describeMedium, MODE_FIELDS, readMedium } from "./modes.ts";
import { MILES_PER_LIGHT_YEAR, PACE_FIELDS, readPace, speedLimitIn, withSpaceImplied } from "./pace.ts";
import { ATMOSPHERE_MILES, chanceOfBadHeading, describeMiss, missBy, rollMiss } from "./space.ts";

export const lookUpEtherTravel = defineQuery({
  name: "lookup ether-travel",
  summary: "Work out the speed limit, time and encounter chance of a way across the Inner Planes",
  role: "dm",
  fields: { ...PACE_FIELDS, ...MODE_FIELDS },
  answer: Schema.Struct({
    limitFeetPerMinute: Schema.Int,
    /** Null in space, which is not checked by the mile. */
    chancePerTenMiles: Schema.NullOr(Schema.Int),
    tables: Schema.Array(Schema.String),
    seconds: Schema.NullOr(Schema.Int),
    ...Worked.fields,
  }),
  run(world: EtherWorld, given) {
    const orders = withSpaceImplied(given);
    const medium = readMedium(world, orders, ETHEREAL);
    const limit = speedLimitIn(medium);
    const hasLength = (orders.miles ?? orders.lightYears ?? orders.speed) !== undefined;
    const pace = hasLength ? readPace(medium, { speed: limit, ...orders }) : null;
    const chance = isInSpace(medium.mode) ? null : chancePerTenMiles(world, medium);
    const { tables } = settingOf(world, medium);
    const [checks, each] =
      pace && chance !== null ? [Math.floor(pace.miles / 10), chance / 100] : [3, 1 / 20];
    const risk = `${counted(checks, "check")}, and meets something ${percent(1 - (1 - each) ** checks)} of the time`;
    const hourly = chance === null ? "" : ` (${figure((60 * limit) / FEET_PER_MILE)} miles an hour)`;
    return {
      limitFeetPerMinute: limit,
      chancePerTenMiles: chance,
      tables,
      seconds: pace && secondsFor(pace),
      working: [
        `The speed limit ${describeMedium(medium)} is ${inSpeed(limit)}${hourly}.`,
        `Encounters: ${chance === null ? "three checks of 1 in 20" : `${chance}% for each ten miles`}, on ${listOf(tables, "or")}.`,
      ],
      result: pace
        ? `${describePace(pace)} takes ${formatDuration(secondsFor(pace))}. It makes ${risk}.`
        : `A trip of no stated length makes ${risk}.`,
    };
  },
  display: displayWorking,
});

export const spaceChart = defineChart({
  name: "space-travel",
  about: "how long a flight through space takes, and how widely it misses",
  role: "dm",
  fields: { ...PACE_FIELDS, space: MODE_FIELDS.space, ...NAVIGATOR_FIELDS },
  answer: Schema.Struct({
    miles: Schema.Finite,
    seconds: Schema.Int,
    missChance: Schema.Int,
    leastMissMiles: Schema.Finite,
    mostMissMiles: Schema.Finite,
    ...Worked.fields,
  }),
  work(world: EtherWorld, given) {
    const { miles: _miles, speed: _speed, lightYears, space = "in-system", ...who } = withSpaceImplied(given);
    const medium = readMedium(world, { space }, ETHEREAL);
    const pace = readPace(medium, given) ?? refuse("Say how far, with --miles or --light-years.", "usage");
    const { trips, working } = experienceOf(world, who);
    const missChance = trips === null ? 0 : chanceOfBadHeading(trips);
    const [least, most] = [missBy(0.01, pace.miles), missBy(1, pace.miles)];
    const seconds = secondsFor(pace);
    return {
      miles: pace.miles,
      seconds,
      missChance,
      leastMissMiles: least.wideMiles,
      mostMissMiles: most.wideMiles,
      working: [
        `Space begins ${inMiles(ATMOSPHERE_MILES)} up. The speed limit ${describeMedium(medium)} is ${inSpeed(speedLimitIn(medium))}.`,
        ...(lightYears
          ? [`${lightYears} × ${inMiles(MILES_PER_LIGHT_YEAR)} in a light year = ${inMiles(pace.miles)}.`]
          : []),
        ...working,
        `The heading is out ${missChance}% of the time, by 0.01° to 1°: ${figure(least.wideMiles)} to ${inMiles(most.wideMiles)}.`,
      ],
      result: `${describePace(pace)} takes ${formatDuration(seconds)}${seconds > DAY ? ` (${figure(seconds / DAY)} days)` : ""}.`,
    };
  },
  roll(play, subject, { miles, missChance }) {
    const miss = rollMiss(play, subject, miles, missChance);
    return miss ? `The flight ends ${describeMiss(miss)}` : "The heading is true";
  },
});
