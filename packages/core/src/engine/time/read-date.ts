import { hint } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { counted } from "../../text/words.ts";
import { type Calendar, type CalendarDay, dayAfter, daysTo, monthsIn } from "./calendar.ts";
import { DAY, formatDay, HOUR, MINUTE } from "./game-time.ts";

/** What reading a date takes: a date with no year falls in the year of `now`. */
export interface Dated {
  readonly calendar: Calendar;
  readonly now: number;
}

const TIME_OF_DAY = /[,\s]+(?:at\s+)?([01]?\d|2[0-3])[:.]([0-5]\d)$/i;
const COUNTED = /^(?:day\s*)?(\d{1,7})$/i;
const NUMERIC = /^(?<year>\d{1,6})-(?<month>\d{1,3})-(?<day>\d{1,4})$/;
const DAY_FIRST =
  /^(?:the )?(?<day>\d{1,4})(?:st|nd|rd|th|\.)? (?:of )?(?<name>\D+?)(?: (?<year>\d{1,6}))?$/i;
const MONTH_FIRST = /^(?<name>\D+?)(?: (?<day>\d{1,6})(?:st|nd|rd|th)?)?(?: (?<year>\d{1,6}))?$/i;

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
  const bare = withoutEra(text.replace(/[,\s]+/g, " ").trim(), calendar);
  const parts = (NUMERIC.exec(bare) ?? DAY_FIRST.exec(bare) ?? MONTH_FIRST.exec(bare))?.groups;
  if (!parts) return undefined;
  const month = parts.name === undefined ? Number(parts.month) - 1 : monthCalled(calendar, parts.name);
  const usual =
    calendar.months[month] ?? refuse(`The year has ${counted(calendar.months.length, "month")}.`, "usage");
  // The one number after a festival is its year.
  const isYearOnly = usual.days <= 1 && parts.year === undefined && MONTH_FIRST.test(bare);
  const year = Number((isYearOnly ? parts.day : parts.year) ?? thisYear);
  if (parts.day === undefined && usual.days > 1) refuse(`Say which day of ${usual.name}.`, "usage");
  const day = isYearOnly ? 1 : Number(parts.day);
  const length = monthsIn(calendar, year)[month]?.days ?? 0;
  if (day < 1 || day > length) refuse(`In ${year}, ${usual.name} has ${counted(length, "day")}.`, "usage");
  return { year, month, day };
}

/** By its name, or by a beginning that no other month has. */
export function monthCalled({ months }: Pick<Calendar, "months">, name: string): number {
  const names = months.map((month) => month.name);
  const wanted = name.toLowerCase().replace(/\.$/, "");
  const begun = names.filter((each) => each.toLowerCase().startsWith(wanted));
  const found = names.find((each) => each.toLowerCase() === wanted) ?? (begun.length === 1 && begun[0]);
  return found ? names.indexOf(found) : refuse(`There is no month "${name}".${hint(name, names)}`, "usage");
}

function withoutEra(text: string, { era }: Calendar): string {
  const hasEra = era !== undefined && text.toLowerCase().endsWith(era.toLowerCase());
  const rest = hasEra ? text.slice(0, -era.length).trim() : text;
  return /\d$/.test(rest) ? rest : text;
}
