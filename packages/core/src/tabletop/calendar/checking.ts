import { type Calendar, daysIn, daysTo, firstOf, type Leap, leapsOf } from "../../engine/time/calendar.ts";
import { sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped } from "../../text/words.ts";

export const MAX_MONTHS = 100;
export const MAX_WEEKDAYS = 100;
export const MAX_MOONS = 20;
export const MAX_LEAP_YEARS = 1_000_000;
export const MAX_CYCLE_DAYS = 1_000_000;
export const MAX_YEAR = 999_999;
export const MAX_LABEL_LENGTH = 60;
const MAX_DAYS = 999;
const MAX_LEAPS = 50;
const MAX_EXCEPTIONS = 10;

/** Refuses a calendar in which some day would have no date, or some date could not be typed. */
export function checkCalendar(calendar: Calendar): void {
  const { months, week, moons = [], era, beforeEra } = calendar;
  const leaps = leapsOf(calendar);
  checkNames(
    "month",
    months.map(({ name }) => name),
    MAX_MONTHS,
  );
  checkNames("weekday", week?.days ?? [], MAX_WEEKDAYS);
  checkNames(
    "moon",
    moons.map(({ name }) => name),
    MAX_MOONS,
  );
  checkNames("era", [era ?? [], beforeEra ?? []].flat(), 2);
  within("The number of leap rules", leaps.length, 0, MAX_LEAPS);
  for (const leap of leaps) checkLeap(leap, months.length);

  const shortest = months.map((month, index) => {
    const own = leaps.filter((leap) => leap.month === index).map(({ days = 1 }) => days);
    if (month.days === 0 && own.length === 0)
      refuse(`${month.name} has no days. Only the --leap-month may have none.`, "usage");
    const sum = (days: readonly number[]): number => days.reduce((sum, each) => sum + each, month.days);
    const [least, most] = [sum(own.filter((days) => days < 0)), sum(own.filter((days) => days > 0))];
    within(`The length of ${month.name}`, month.days, 0, MAX_DAYS);
    for (const days of [least, most])
      within(`The length of ${month.name} in a leap year`, days, 0, 2 * MAX_DAYS);
    within(`The number of the first day of ${month.name}`, (month.dayOffset ?? 0) + 1, 0, MAX_DAYS);
    return { ...month, days: least };
  });
  if (daysIn(shortest) === 0) refuse("A year needs at least one day.", "usage");

  if (week?.days.length === 0) refuse("A week needs at least one day.", "usage");
  for (const { name, cycleDays, newAt, restartYears = 1 } of moons) {
    within(`The cycle of ${name}, in days,`, cycleDays, 1, MAX_CYCLE_DAYS);
    within(`The day on which ${name} is new`, newAt, -1e12, 1e12);
    within(`The years after which ${name} starts afresh`, restartYears, 1, MAX_LEAP_YEARS);
  }
  if (daysTo(calendar, firstOf(-MAX_YEAR)) > 0 || daysTo(calendar, firstOf(MAX_YEAR + 1)) <= 0)
    refuse(`The campaign's first day must be within ${grouped(MAX_YEAR)} years of year 0.`, "usage");
}

function checkLeap({ month, everyYears, exceptions = [], offset = 0, days = 1 }: Leap, months: number): void {
  within("The index of a leap month", month, 0, months - 1);
  within("The number of exceptions to a leap rule", exceptions.length, 0, MAX_EXCEPTIONS);
  within("The year from which leap years are counted", offset, -MAX_YEAR, MAX_YEAR);
  within("The number of leap days", Math.abs(days), 1, MAX_DAYS);
  const steps = [everyYears, ...exceptions];
  for (const [index, years] of steps.entries()) {
    within("The years between leap days", years, 1, MAX_LEAP_YEARS);
    const before = steps[index - 1];
    if (before !== undefined && (years === before || years % before !== 0))
      refuse(
        `--leap-except must go up by multiples, as "100, 400" does from 4. ${years} cannot follow ${before}.`,
        "usage",
      );
  }
}

function checkNames(kind: string, names: readonly string[], most: number): void {
  if (names.length > most) refuse(`A calendar has at most ${most} ${kind}s.`, "too-large");
  for (const [index, name] of names.entries()) {
    if (
      name.length > MAX_LABEL_LENGTH ||
      !/[\p{L}\p{N}]/u.test(name) ||
      /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name)
    )
      refuse(
        `Each ${kind} needs a name of up to ${MAX_LABEL_LENGTH} characters, with a letter or digit in it.`,
        "usage",
      );
    if (names.slice(0, index).some((other) => sameName(other, name)))
      refuse(`Two ${kind}s are called ${name}.`, "usage");
  }
}

function within(what: string, value: number, least: number, most: number): void {
  if (!(value >= least && value <= most))
    refuse(`${what} must be from ${grouped(least)} to ${grouped(most)}, not ${value}.`, "usage");
}
