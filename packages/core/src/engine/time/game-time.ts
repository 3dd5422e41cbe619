import parseDuration from "parse-duration";
import { refuse } from "../../text/refusal.ts";
import { counted } from "../../text/words.ts";
import { type Calendar, dayAfter, monthsIn } from "./calendar.ts";

// Game time is whole seconds, and second 0 is "Day 1, 00:00".
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const YEAR = 365 * DAY;

// The library's year of 365¼ days, and its twelfth, would leave a clock at an odd hour.
const [YEAR_MS, MONTH_MS] = [YEAR * 1000, 30 * DAY * 1000];
Object.assign(parseDuration.unit, { year: YEAR_MS, yr: YEAR_MS, y: YEAR_MS });
Object.assign(parseDuration.unit, { month: MONTH_MS, mo: MONTH_MS, mth: MONTH_MS });

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", 1],
] as const;

/** "Day 3, 09:00", or "3 Thaw 1492 DR, 09:00". */
export function formatDate(time: number, calendar: Calendar): string {
  return `${formatDay(time, calendar)}, ${formatTimeOfDay(time)}`;
}

export function formatDay(time: number, calendar: Calendar): string {
  const days = Math.floor(time / DAY);
  if (calendar.months.length === 0) return `Day ${days + 1}`;
  const { year, month, day } = dayAfter(calendar, days);
  const named = monthsIn(calendar, year)[month];
  const number = named?.days === 1 ? [] : day + (named?.dayOffset ?? 0);
  return [number, named?.name, formatYear(year, calendar)].flat().join(" ");
}

export function formatYear(year: number, { era, beforeEra }: Calendar): string {
  return year < 0 && beforeEra ? `${-year} ${beforeEra}` : [year, era ?? []].flat().join(" ");
}

export function formatTimeOfDay(time: number): string {
  const clock = [Math.floor((time % DAY) / HOUR), Math.floor((time % HOUR) / MINUTE)];
  return clock.map((part) => String(part).padStart(2, "0")).join(":");
}

/** "2 days 4 hours". */
export function formatDuration(seconds: number): string {
  let left = seconds;
  const parts = UNITS.flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count > 0 ? [counted(count, unit)] : [];
  });
  return parts.join(" ") || "no time";
}

/** As a person would say it: "about 18 days 5 hours". What is stored, or typed back in, takes `formatDuration`. */
export function spokenDuration(seconds: number): string {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  const [, step = 1] = UNITS[largest + 1] ?? [];
  const rounded = Math.round(seconds / step) * step;
  return `${rounded === seconds ? "" : "about "}${formatDuration(rounded)}`;
}

/** Reads "10d", "3h30m" or "2 weeks". Every part must be understood: the library would skip the others. */
export function readDuration(text: string): number | undefined {
  const spelled = text.replace(/,\s|\band\b/gi, " ").trim();
  const parts = spelled.match(/\d[\d.,]*\s*\p{L}+\s*/gu) ?? [];
  // "1,5h" is an hour and a half to some and fifteen hours to the library.
  if (parts.length === 0 || parts.join("") !== spelled || /,(?!\d{3}\D)|\.\d*\./.test(spelled))
    return undefined;
  // Beside hours or seconds, as in "3H30M", it can only be minutes.
  const [, count] = /(\d[\d.,]*)\s*M(?!\p{L})/u.exec(spelled) ?? [];
  if (count !== undefined && !/\d\s*[hs]/i.test(spelled))
    refuse(`"${count}M" could be months or minutes. Write ${count}mo or ${count}min.`, "usage");
  const seconds = parts.reduce((sum, part) => sum + (parseDuration(part, "s") ?? Number.NaN), 0);
  return Number.isFinite(seconds) ? Math.round(seconds) : undefined;
}

export function midnightAfter(time: number): number {
  return (Math.floor(time / DAY) + 1) * DAY;
}

/** Dates are shown to the minute, so no clock is left a few rounds past one. */
export function wholeMinute(time: number): number {
  return Math.ceil(time / MINUTE) * MINUTE;
}
