import * as Result from "effect/Result";
import { hint } from "../../text/names.ts";
import { attempt, refuse } from "../../text/refusal.ts";
import { counted } from "../../text/words.ts";
import { weekdayOn } from "./almanac.ts";
import { type Calendar, type CalendarDay, dayAfter, daysTo, leapsOf, monthsIn } from "./calendar.ts";
import { DAY, formatDay, HOUR, MINUTE } from "./game-time.ts";

/** What reading a date takes: a date with no year falls in the year of `now`. */
export interface Dated {
  readonly calendar: Calendar;
  readonly now: number;
}

const TIME_OF_DAY = /[,\s]+(?:at\s+)?([01]?\d|2[0-3])[:.]([0-5]\d)$/i;
const COUNTED = /^(?:day\s*)?(\d{1,7})$/i;
const NUMERIC = /^(?<year>-?\d{1,6})-(?<month>\d{1,3})-(?<day>\d{1,4})$/;
const DAY_FIRST =
  /^(?:the )?(?<day>\d{1,4})(?:st|nd|rd|th|\.)? (?:of )?(?<name>\D+?)(?: (?<year>-?\d{1,6}))?$/i;
const MONTH_FIRST = /^(?<name>\D+?)(?: (?<day>\d{1,6})(?:st|nd|rd|th)?)?(?: (?<year>-?\d{1,6}))?$/i;

/** Reads "Day 3, 09:00" or "3 9:00", and in a calendar also "3 Thaw 1492, 09:00" or "Thaw 3rd". */
export function readDate(text: string, { calendar, now }: Dated): number | undefined {
  const [, hour = 0, minute = 0] = TIME_OF_DAY.exec(text.trim()) ?? [];
  const day = text.trim().replace(TIME_OF_DAY, "");
  const timeOfDay = Number(hour) * HOUR + Number(minute) * MINUTE;
  const count = Number(COUNTED.exec(day)?.[1]);
  if (count >= 0) return count > 0 ? (count - 1) * DAY + timeOfDay : undefined;
  if (calendar.months.length === 0) return undefined;

  const named = readCalendarDay(day, calendar, dayAfter(calendar, Math.floor(now / DAY)).year);
  const days = named && daysTo(calendar, named);
  if (days === undefined) return undefined;
  if (days < 0) refuse(`"${day}" is before the campaign's first day, ${formatDay(0, calendar)}.`, "usage");
  return days * DAY + timeOfDay;
}

/** Undefined for what does not look like a date. One that the calendar lacks is refused with the reason. */
export function readCalendarDay(text: string, calendar: Calendar, thisYear: number): CalendarDay | undefined {
  const words = spaced(text).replace("−", "-");
  const weekday = calendar.week?.days.find((name) => indexOfWords(words, name) === 0);
  if (weekday === undefined) return readDay(words, calendar, thisYear);
  // A weekday can have the name of a month, or of a day such as "3rd".
  const whole = Result.getOrUndefined(attempt(() => readDay(words, calendar, thisYear)));
  if (whole) return whole;
  const rest = words.slice(spaced(weekday).length).trim();
  const day = readDay(rest, calendar, thisYear);
  const truly = day && weekdayOn(calendar, day);
  if (day && truly !== weekday) refuse(`${rest} falls on ${truly ?? "no weekday"}, not ${weekday}.`, "usage");
  return day;
}

function readDay(text: string, calendar: Calendar, thisYear: number): CalendarDay | undefined {
  const { months } = calendar;
  const { rest, sign } = withoutEra(text, calendar);
  // The patterns take no figures in a month's name, so such a name is found first.
  const [figured] = months
    .filter(({ name }) => /\d/.test(name) && indexOfWords(rest, name) >= 0)
    .toSorted((one, other) => other.name.length - one.name.length);
  const at = figured ? indexOfWords(rest, figured.name) : 0;
  const bare = figured ? `${rest.slice(0, at)}month${rest.slice(at + spaced(figured.name).length)}` : rest;
  const parts = (NUMERIC.exec(bare) ?? DAY_FIRST.exec(bare) ?? MONTH_FIRST.exec(bare))?.groups;
  if (!parts) return undefined;
  const month =
    parts.name === undefined
      ? monthNumbered(calendar, Number(parts.month))
      : monthCalled(calendar, figured?.name ?? parts.name);
  const { name, days = 0, dayOffset = 0 } = months[month] ?? {};
  const isFestival = days <= 1 && leapsOf(calendar).every((leap) => leap.month !== month || !leap.days);
  // The one number after a festival is its year.
  const isYearOnly = isFestival && parts.year === undefined && MONTH_FIRST.test(bare);
  const typedYear = isYearOnly ? parts.day : parts.year;
  const year = typedYear === undefined ? thisYear : sign * Number(typedYear) || 0;
  if (year === 0 && calendar.skipsYearZero) refuse("The calendar has no year 0.", "usage");
  if (parts.day === undefined && !isFestival) refuse(`Say which day of ${name}.`, "usage");
  const day = isYearOnly || parts.day === undefined ? 1 : Number(parts.day) - dayOffset;
  const length = monthsIn(calendar, year)[month]?.days ?? 0;
  if (day >= 1 && day <= length) return { year, month, day };
  const from = dayOffset === 0 ? "" : `, numbered from ${dayOffset + 1}`;
  return refuse(`In ${year}, ${name} has ${counted(length, "day")}${from}.`, "usage");
}

function monthNumbered({ months }: Calendar, number: number): number {
  const numbered = months.flatMap(({ unnumbered }, index) => (unnumbered ? [] : [index]));
  const kind = numbered.length < months.length ? "numbered month" : "month";
  return numbered[number - 1] ?? refuse(`The year has ${counted(numbered.length, kind)}.`, "usage");
}

/** By its name, or by a beginning that no other month has. */
export function monthCalled({ months }: Pick<Calendar, "months">, name: string): number {
  const names = months.map((month) => month.name);
  const wanted = name.toLowerCase().replace(/\.$/, "");
  const begun = names.filter((each) => each.toLowerCase().startsWith(wanted));
  const found = names.find((each) => each.toLowerCase() === wanted) ?? (begun.length === 1 && begun[0]);
  return found ? names.indexOf(found) : refuse(`There is no month "${name}".${hint(name, names)}`, "usage");
}

/** `sign` is -1 for a year before the era. */
function withoutEra(text: string, { era, beforeEra }: Calendar): { rest: string; sign: number } {
  const readings = [beforeEra, era].flatMap((name, index) => {
    const isThere = name !== undefined && text.toLowerCase().endsWith(name.toLowerCase());
    return isThere ? [{ rest: text.slice(0, -name.length).trim(), sign: index === 0 ? -1 : 1 }] : [];
  });
  return readings.find(({ rest }) => /\d$/.test(rest)) ?? { rest: text, sign: 1 };
}

function indexOfWords(text: string, name: string): number {
  return ` ${text} `.toLowerCase().indexOf(` ${spaced(name)} `.toLowerCase());
}

function spaced(text: string): string {
  return text.replace(/[,\s]+/g, " ").trim();
}
