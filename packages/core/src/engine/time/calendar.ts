import * as Schema from "effect/Schema";
import { counted, listOf } from "../../text/words.ts";

export const Month = Schema.Struct({
  name: Schema.String,
  days: Schema.Int,
  /** A date in figures, such as 1492-3-1, does not count it among the months. */
  unnumbered: Schema.optionalKey(Schema.Boolean),
  /** Its days have no weekday, and the week waits for them. */
  outsideWeek: Schema.optionalKey(Schema.Boolean),
  /** The weekday, by its index, on which it starts in every year. */
  startsOn: Schema.optionalKey(Schema.Int),
  /** Its days are numbered from one more than this. */
  dayOffset: Schema.optionalKey(Schema.Int),
});
export type Month = typeof Month.Type;

/** A month, by its index, has a day more in every year whose number is a multiple of `everyYears`. */
export const Leap = Schema.Struct({
  month: Schema.Int,
  everyYears: Schema.Int,
  /** But not in a multiple of the first, unless in one of the second, and so on. Each is a multiple of the one before. */
  exceptions: Schema.optionalKey(Schema.Array(Schema.Int)),
  /** The year from which the multiples are counted, if not 0. */
  offset: Schema.optionalKey(Schema.Int),
  /** How many days more, if not one. */
  days: Schema.optionalKey(Schema.Int),
});
export type Leap = typeof Leap.Type;

export const Week = Schema.Struct({
  days: Schema.Array(Schema.String),
  /** The weekday, by its index, on which year 0 starts. */
  first: Schema.Int,
  /** Every month starts on the first weekday. */
  restarts: Schema.optionalKey(Schema.Boolean),
});
export type Week = typeof Week.Type;

export const Moon = Schema.Struct({
  name: Schema.String,
  cycleDays: Schema.Finite,
  /** A day on which it is new, counted from the first day of year 0. */
  newAt: Schema.Finite,
  /** Simple Calendar's way: `newAt` counts from each year that is a multiple of this, and the moon gains a day in between. */
  restartYears: Schema.optionalKey(Schema.Int),
  /** Calendarium's way: like the week, it waits for the days that are outside the week. */
  followsWeek: Schema.optionalKey(Schema.Boolean),
});
export type Moon = typeof Moon.Type;

/** How a campaign names its days. It changes no time in the log, only how times are shown and typed. */
export const Calendar = Schema.Struct({
  /** With none, days are only counted: "Day 3". A month of one day is a festival, named without a number. */
  months: Schema.Array(Month),
  leap: Schema.optionalKey(Leap),
  moreLeaps: Schema.optionalKey(Schema.Array(Leap)),
  /** What follows a year's number, such as "DR". */
  era: Schema.optionalKey(Schema.String),
  /** What follows that of a year before the era, such as "BC", in place of a minus sign. */
  beforeEra: Schema.optionalKey(Schema.String),
  /** Year 1 follows year -1. */
  skipsYearZero: Schema.optionalKey(Schema.Boolean),
  week: Schema.optionalKey(Week),
  moons: Schema.optionalKey(Schema.Array(Moon)),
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

export function leapsOf({ leap, moreLeaps = [] }: Calendar): readonly Leap[] {
  return leap ? [leap, ...moreLeaps] : moreLeaps;
}

export function withLeaps(
  { leap: _first, moreLeaps: _others, ...calendar }: Calendar,
  [leap, ...moreLeaps]: readonly Leap[],
): Calendar {
  return { ...calendar, ...(leap && { leap }), ...(moreLeaps.length > 0 && { moreLeaps }) };
}

/** The months as long as they are in one year. */
export function monthsIn(calendar: Calendar, year: number): readonly Month[] {
  const due = leapsOf(calendar).filter(
    (leap) => leapDaysBefore(leap, year + 1) !== leapDaysBefore(leap, year),
  );
  return due.reduce(
    (months, { month, days = 1 }) =>
      months.map((each, index) => (index === month ? { ...each, days: each.days + days } : each)),
    calendar.months,
  );
}

/** How many days after the campaign's first a day is. */
export function daysTo(calendar: Calendar, day: CalendarDay): number {
  return daysSinceZero(calendar, day) - calendar.firstDay;
}

/** How many days after the first of year 0 a day is. Only the days of the months that `count` are counted. */
export function daysSinceZero(
  calendar: Calendar,
  { year, month, day }: CalendarDay,
  count: (month: Month) => boolean = () => true,
): number {
  const { months, skipsYearZero } = calendar;
  const before = (year: number): number =>
    leapsOf(calendar)
      .filter((leap) => months.slice(leap.month, leap.month + 1).some(count))
      .reduce((sum, leap) => sum + leapDaysBefore(leap, year), year * daysIn(months.filter(count)));
  const skipped = skipsYearZero && year < 0 ? before(1) : 0;
  return before(year) + skipped + daysIn(monthsIn(calendar, year).slice(0, month).filter(count)) + day - 1;
}

/** The inverse of `daysTo`, for a calendar that has months. */
export function dayAfter(calendar: Calendar, days: number): CalendarDay {
  // Years are searched by an unbroken count, in which a skipped year 0 stands for year -1.
  const numbered = (count: number): number => (calendar.skipsYearZero && count <= 0 ? count - 1 : count);
  const startOf = (count: number): number => daysTo(calendar, firstOf(numbered(count)));
  const meanYear = (startOf(YEARS_AVERAGED + 1) - startOf(1)) / YEARS_AVERAGED;
  let count = Math.floor((calendar.firstDay + days) / meanYear);
  while (startOf(count) > days) count--;
  while (startOf(count + 1) <= days) count++;
  let left = days - startOf(count);
  const year = numbered(count);
  const month = monthsIn(calendar, year).findIndex(({ days: length }) => {
    if (left < length) return true;
    left -= length;
    return false;
  });
  return { year, month, day: left + 1 };
}

const YEARS_AVERAGED = 1e10;

export function firstOf(year: number): CalendarDay {
  return { year, month: 0, day: 1 };
}

export function daysIn(months: readonly Month[]): number {
  return months.reduce((sum, { days }) => sum + days, 0);
}

/** Since the start of year 0, and so negative before it. */
function leapDaysBefore({ everyYears, exceptions = [], offset = 0, days = 1 }: Leap, year: number): number {
  const multiples = (of: number): number => Math.ceil((year - offset) / of) - Math.ceil(-offset / of);
  return days * [everyYears, ...exceptions].reduce((sum, of, at) => sum + (-1) ** at * multiples(of), 0);
}

export function describeYear(calendar: Calendar): string {
  const { months } = calendar;
  if (months.length === 0) return "no months, and counts days";
  const leaps = leapsOf(calendar).map((leap) => describeLeap(leap, months));
  const year = `${counted(daysIn(months), "day")} in ${counted(months.length, "month")}`;
  return leaps.length > 0 ? `${year}, and ${listOf(leaps)}` : year;
}

function describeLeap(
  { month, everyYears, exceptions = [], offset, days = 1 }: Leap,
  months: readonly Month[],
): string {
  const amount = `${Math.abs(days) === 1 ? "a day" : `${Math.abs(days)} days`} ${days > 0 ? "more" : "less"}`;
  const buts = exceptions.map((years, at) => `${at % 2 === 0 ? "not" : "but"} every ${years}`);
  const from = offset ? ` from year ${offset}` : "";
  return `${amount} in ${months[month]?.name} every ${everyYears} years${from}${buts.length > 0 ? ` (${buts.join(", ")})` : ""}`;
}
