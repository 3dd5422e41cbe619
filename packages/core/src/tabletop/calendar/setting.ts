import * as Struct from "effect/Struct";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import {
  date,
  flag,
  integer,
  list,
  narrowed,
  newName,
  optional,
  text,
  typedOnly,
} from "../../engine/catalogue/fields.ts";
import { Input } from "../../engine/catalogue/form.ts";
import { unsetField, unsetIn } from "../../engine/catalogue/unset.ts";
import { upgradeFrom } from "../../engine/log/upgrade.ts";
import type { Play } from "../../engine/play/play.ts";
import { ageOf, moonAged, placeInWeek, runningPlace, weekTurned } from "../../engine/time/almanac.ts";
import {
  type Calendar,
  type CalendarDay,
  COUNTED_DAYS,
  dayAfter,
  daysTo,
  firstOf,
  leapsOf,
  type Month,
  monthsIn,
  withLeaps,
} from "../../engine/time/calendar.ts";
import { CalendarSet } from "../../engine/time/clocks.ts";
import { DAY, formatDay } from "../../engine/time/game-time.ts";
import { monthCalled, readCalendarDay } from "../../engine/time/read-date.ts";
import type { World } from "../../engine/world/world.ts";
import { hint, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { checkCalendar } from "./checking.ts";
import { itemsIn, MOON_EXAMPLE, readMonths, readMoon, spellMonth, spellMoon } from "./wording.ts";

const USUAL_LEAP_YEARS = 4;
export const EXAMPLE = ["--months", "Frost 30, Midwinter 1, Thaw 30", "--today", "12 Thaw 1492"];

const ERA = /^[^\d,]+$/;

const FIELDS = {
  months: optional(list(text(`Each month and its days, in order: "${EXAMPLE[1]}"`))),
  today: optional(text(`The date in the new calendar, such as "${EXAMPLE[3]}"`, 200)),
  on: typedOnly(optional(date("The day of the campaign that --today names; by default the campaign's now"))),
  era: optional(narrowed(newName("What follows the year, such as DR"), ERA, "a word such as DR")),
  weekdays: optional(list(text('The days of the week, in order: "Sul, Mol, Zol"'))),
  moon: optional(
    list(text(`Each moon, the days of its cycle, and a day when it is new or full: "${MOON_EXAMPLE}"`, 300)),
  ),
  leapMonth: optional(text("The month that has a day more in a leap year", 60)),
  leapYears: optional(integer("A leap year's number is a multiple of this; by default 4", 2, 1000)),
  leapExcept: optional(
    narrowed(
      text(
        'Years with no leap day after all: "100, 400" is each hundredth, but not each four-hundredth',
        100,
      ),
      /^\d+(?:(?:[,;] ?| )\d+)*$/,
      'years such as "100, 400"',
    ),
  ),
  weekday: optional(text("The weekday of that date or, if it is outside the week, of the next day", 60)),
  festivals: optional(
    list(text("The months that are outside the week, and have no number in a date such as 1492-3-1")),
  ),
  beforeEra: optional(
    narrowed(newName("What follows a year before the era, such as BC"), ERA, "a word such as BC"),
  ),
  weekRestarts: flag("Every month starts on the first day of the week"),
  skipYearZero: flag("There is no year 0"),
  afresh: typedOnly(
    flag("New months keep nothing of the old calendar, and a date with no year is in year 1"),
  ),
  unset: unsetField([
    "era",
    "leapMonth",
    "leapYears",
    "leapExcept",
    "weekdays",
    "festivals",
    "moon",
    "beforeEra",
  ]),
};
type Changes = InputOf<typeof FIELDS>;

export const setCalendar: Command<World> = defineCommand({
  name: "calendar set",
  summary: "Give the campaign its own months, week and moons, and say what the date is",
  role: "dm",
  fields: FIELDS,
  upgrades: [upgradeFrom(Input, (input) => ({ ...input, afresh: true }))],
  stored({ calendar, now }: World) {
    const { months, leap, week, moons, era, beforeEra, skipsYearZero } = calendar;
    // So that these dates can still be read when the same form renames the era.
    const eraless = Struct.omit(calendar, ["era", "beforeEra"]);
    const festivals = months.filter(({ outsideWeek }) => outsideWeek).map(({ name }) => name);
    return {
      months: months.map(spellMonth),
      today: months.length > 0 ? formatDay(now, eraless) : undefined,
      era,
      weekdays: week?.days,
      weekday: week?.days[placeInWeek(calendar, week, dayAfter(calendar, Math.floor(now / DAY)))],
      moon: moons?.map((moon) => spellMoon(moon, eraless, now)),
      leapMonth: leap && months[leap.month]?.name,
      leapYears: leap?.everyYears,
      leapExcept: leap?.exceptions?.join(", "),
      festivals: festivals.length > 0 ? festivals : undefined,
      beforeEra,
      weekRestarts: week?.restarts,
      skipYearZero: skipsYearZero,
    };
  },
  // A what-if in which a party is lost for weeks must not shift every date.
  defaults: ({ now }: World) => ({ on: now }),
  run(play: Play, input) {
    const { months, today, on = play.world.now, afresh } = input;
    const old = play.world.calendar;
    const hasMonths = old.months.length > 0;
    unsetIn(input);
    if (!months && !hasMonths) refuse(`Give the year's months, as in --months "${EXAMPLE[1]}".`, "usage");
    const isChanged = Object.keys(Struct.omit(input, ["on", "afresh"])).length > 0;
    if (today === undefined && !(hasMonths && isChanged))
      refuse(`Say what the date is, as in --today "${EXAMPLE[3]}".`, "usage");

    const kept = months && afresh ? COUNTED_DAYS : old;
    const year = withLeapRule(withNames(withMonths(kept, input), input), old, input);
    checkCalendar(year);
    const wasToday = hasMonths ? dayAfter(old, Math.floor(on / DAY)) : undefined;
    const day =
      today === undefined
        ? ((wasToday && sameDayIn(year, old, wasToday)) ??
          refuse(`There would be no ${formatDay(on, old)}. Say what the date is with --today.`, "usage"))
        : (readCalendarDay(today, year, wasToday && !afresh ? wasToday.year : 1) ??
          refuse(`--today must be a day such as "${EXAMPLE[3]}", with any era given as --era.`, "usage"));
    const steady = wasToday ? inStep(year, day, old, sameDayIn(old, year, day) ?? wasToday) : year;
    const whole = withMoons(withWeek(steady, day, input), day, input);
    const calendar = { ...whole, firstDay: daysTo(year, day) - Math.floor(on / DAY) };
    checkCalendar(calendar);
    play.emit(
      CalendarSet.make({ calendar, now: play.world.now, ...(input.unset && { unset: input.unset }) }),
    );
  },
});

/**
 * A leap day stays with the month of its name, or in its place if that month is only renamed.
 * A month of no days has only its leap day, and goes when that does.
 */
function withMonths(old: Calendar, { months: given, unset = [] }: Changes): Calendar {
  const isLeapless = unset.includes("leapMonth");
  const months = given
    ? readMonths(given, old.months)
    : old.months.filter(({ days }) => days > 0 || !isLeapless);
  const leaps = (isLeapless ? [] : leapsOf(old)).flatMap((leap) => {
    const named = months.findIndex(({ name }) => sameName(name, old.months[leap.month]?.name ?? ""));
    if (named >= 0) return [{ ...leap, month: named }];
    return months.length === old.months.length ? [leap] : [];
  });
  return withLeaps({ ...old, months, firstDay: 0 }, leaps);
}

function withNames(calendar: Calendar, changes: Changes): Calendar {
  const { era, beforeEra, skipYearZero = calendar.skipsYearZero, festivals, unset = [] } = changes;
  const outside = unset.includes("festivals")
    ? []
    : festivals && itemsIn(festivals).map((name) => monthCalled(calendar, name));
  // One that stays as it was keeps its number, or its lack of one, as an import gave it.
  const marked = (month: Month, index: number): Month => {
    if (!outside || outside.includes(index) === (month.outsideWeek ?? false)) return month;
    const plain = Struct.omit(month, ["outsideWeek", "unnumbered"]);
    return month.outsideWeek ? plain : { ...plain, outsideWeek: true, unnumbered: true };
  };
  const gone = unset.filter((key) => key === "era" || key === "beforeEra");
  return {
    ...Struct.omit(calendar, [...gone, "skipsYearZero"]),
    months: calendar.months.map(marked),
    ...(era && { era }),
    ...(beforeEra && { beforeEra }),
    ...(skipYearZero && { skipsYearZero: true }),
  };
}

/** The flags speak of the first leap rule. Any others, which only an import gives, stay. */
function withLeapRule(calendar: Calendar, old: Calendar, changes: Changes): Calendar {
  const { leapMonth, leapYears, leapExcept, afresh, unset = [] } = changes;
  const month = leapMonth === undefined ? calendar.leap?.month : monthCalled(calendar, leapMonth);
  if (month === undefined) {
    if (leapYears || leapExcept)
      refuse(`${leapYears ? "--leap-years" : "--leap-except"} needs --leap-month.`, "usage");
    return calendar;
  }
  const {
    everyYears: years,
    exceptions: buts,
    ...rest
  } = (afresh && leapMonth ? undefined : (calendar.leap ?? old.leap)) ?? {};
  const everyYears = leapYears ?? (unset.includes("leapYears") ? undefined : years) ?? USUAL_LEAP_YEARS;
  const exceptions =
    leapExcept?.split(/\D+/).map(Number) ?? (unset.includes("leapExcept") ? undefined : buts);
  return { ...calendar, leap: { ...rest, month, everyYears, ...(exceptions && { exceptions }) } };
}

/** A year of another length would turn the week and move the moons. They stay as they were on one day. */
function inStep(calendar: Calendar, day: CalendarDay, old: Calendar, oldDay: CalendarDay): Calendar {
  const { week, moons } = calendar;
  return {
    ...calendar,
    ...(week && { week: weekTurned(calendar, week, day, runningPlace(old, week, oldDay)) }),
    ...(moons && { moons: moons.map((moon) => moonAged(calendar, moon, day, ageOf(old, moon, oldDay))) }),
  };
}

function withWeek({ week: old, ...calendar }: Calendar, today: CalendarDay, changes: Changes): Calendar {
  const { weekdays, weekday, weekRestarts, unset = [] } = changes;
  const days = weekdays ? itemsIn(weekdays) : unset.includes("weekdays") ? undefined : old?.days;
  if (!days) {
    if (weekday || weekRestarts)
      refuse(`${weekday ? "--weekday" : "--week-restarts"} needs --weekdays.`, "usage");
    return calendar;
  }
  const plain = { days, first: old?.first ?? 0, ...((weekRestarts ?? old?.restarts) && { restarts: true }) };
  // A week that is only renamed goes on as it did. A new one starts with this year.
  const week = old?.days.length === days.length ? plain : weekTurned(calendar, plain, firstOf(today.year), 0);
  if (weekday === undefined) return { ...calendar, week };
  const place = days.findIndex((name) => sameName(name, weekday));
  if (place < 0) refuse(`--weekday must be one of the week's days.${hint(weekday, days)}`, "usage");
  const turned = weekTurned(calendar, week, today, place);
  const fixed = days[placeInWeek(calendar, turned, today)];
  if (fixed !== days[place])
    refuse(
      `--weekday can only be ${fixed}, since that month always starts on the same day of the week.`,
      "usage",
    );
  return { ...calendar, week: turned };
}

function withMoons(calendar: Calendar, today: CalendarDay, { moon, unset = [] }: Changes): Calendar {
  if (moon) return { ...calendar, moons: moon.map((text) => readMoon(text, calendar, today)) };
  return unset.includes("moon") ? Struct.omit(calendar, ["moons"]) : calendar;
}

/** The day of one calendar that goes by the date which some day has in another. */
function sameDayIn(
  calendar: Calendar,
  other: Calendar,
  { year, month: index, day }: CalendarDay,
): CalendarDay | undefined {
  const month = calendar.months.findIndex(({ name }) => name === other.months[index]?.name);
  const isThere =
    day <= (monthsIn(calendar, year)[month]?.days ?? 0) && !(year === 0 && calendar.skipsYearZero);
  return isThere ? { year, month, day } : undefined;
}
