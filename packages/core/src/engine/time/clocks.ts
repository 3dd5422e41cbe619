import * as Schema from "effect/Schema";
import { Unset, withUnset } from "../catalogue/unset.ts";
import { defineEvent, defineImplied } from "../log/fact.ts";
import { formatDateInFull } from "./almanac.ts";
import { Calendar, describeYear } from "./calendar.ts";

export const ClocksSlice = Schema.Struct({
  /** The latest date that any clock has come to. */
  now: Schema.Int,
  calendar: Calendar,
  /** Each party's own date, by party id. */
  clocks: Schema.Record(Schema.String, Schema.Int),
});
export type ClocksSlice = typeof ClocksSlice.Type;

export const TimePassed = defineEvent(
  "TimePassed",
  Schema.Struct({ parties: Schema.Array(Schema.String), to: Schema.Int }),
);

export const CalendarSet = defineEvent(
  "CalendarSet",
  Schema.Struct({ calendar: Calendar, now: Schema.Int, unset: Unset }),
  {
    tell: ({ calendar, now, unset }) =>
      withUnset(
        `The calendar has ${describeYear(calendar)}. It is ${formatDateInFull(now, calendar)}`,
        unset,
        {
          leapMonth: "leap month",
          leapYears: "leap years",
          leapExcept: "exceptions to the leap years",
          beforeEra: "name for the years before the era",
        },
      ),
  },
);

export const ClockStarted = defineImplied<{ party: string; at: number }>("ClockStarted");
export const ClockStopped = defineImplied<{ party: string }>("ClockStopped");

/** With no parties, it is the campaign's now. */
export function latestClockOf(world: ClocksSlice, parties: readonly string[]): number {
  return parties.length > 0 ? Math.max(...parties.map((party) => clockOf(world, party))) : world.now;
}

export function clockOf(world: ClocksSlice, party: string | undefined): number {
  return (party === undefined ? undefined : world.clocks[party]) ?? world.now;
}

/** The date of the party that is furthest behind. */
export function earliestClock({ now, clocks }: ClocksSlice): number {
  return Math.min(now, ...Object.values(clocks));
}
