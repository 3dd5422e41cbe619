import * as Schema from "effect/Schema";
import { counted } from "../../text/words.ts";

export const Month = Schema.Struct({ name: Schema.String, days: Schema.Int });
export type Month = typeof Month.Type;

/** How a campaign names its days. It changes no time in the log, only how times are shown and typed. */
export const Calendar = Schema.Struct({
  /** With none, days are only counted: "Day 3". A month of one day is a festival, named without a number. */
  months: Schema.Array(Month),
  /** The month, by its index, that has a day more in every year whose number is a multiple of `everyYears`. */
  leap: Schema.optionalKey(Schema.Struct({ month: Schema.Int, everyYears: Schema.Int })),
  /** What follows a year's number, such as "DR". */
  era: Schema.optionalKey(Schema.String),
  /** The campaign's first day, counted from the first day of year 0. */
  firstDay: Schema.Int,
});
export type Calendar = typeof Calendar.Type;

export interface CalendarDay {
  readonly year: number;
  /** An index into the calendar's months. */
  readonly month: number;
  /** From 1. */
  readonly day: number;
}

export const COUNTED_DAYS: Calendar = { months: [], firstDay: 0 };

/** The months as long as they are in one year. */
export function monthsIn({ months, leap }: Calendar, year: number): readonly Month[] {
  if (!leap || year % leap.everyYears !== 0) return months;
  return months.map((month, index) => (index === leap.month ? { ...month, days: month.days + 1 } : month));
}

/** How many days after the campaign's first a day is. */
export function daysTo(calendar: Calendar, { year, month, day }: CalendarDay): number {
  return startOfYear(calendar, year) + daysIn(monthsIn(calendar, year).slice(0, month)) + day - 1;
}

/** The inverse of `daysTo`, for a calendar that has months. */
export function dayAfter(calendar: Calendar, days: number): CalendarDay {
  const meanYear = daysIn(calendar.months) + (calendar.leap ? 1 / calendar.leap.everyYears : 0);
  let year = Math.floor((calendar.firstDay + days) / meanYear) + 1;
  while (startOfYear(calendar, year) > days) year--;
  let left = days - startOfYear(calendar, year);
  const month = monthsIn(calendar, year).findIndex(({ days: length }) => {
    if (left < length) return true;
    left -= length;
    return false;
  });
  return { year, month, day: left + 1 };
}

export function daysIn(months: readonly Month[]): number {
  return months.reduce((sum, { days }) => sum + days, 0);
}

function startOfYear({ months, leap, firstDay }: Calendar, year: number): number {
  return year * daysIn(months) + (leap ? Math.ceil(year / leap.everyYears) : 0) - firstDay;
}

export function describeYear({ months, leap }: Calendar): string {
  if (months.length === 0) return "no months, and counts days";
  const extra = leap ? `, and a day more in ${months[leap.month]?.name} every ${leap.everyYears} years` : "";
  return `${counted(daysIn(months), "day")} in ${counted(months.length, "month")}${extra}`;
}
