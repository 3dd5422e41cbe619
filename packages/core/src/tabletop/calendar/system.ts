import * as Schema from "effect/Schema";
import { defineCommand, defineQuery } from "../../engine/catalogue/commands.ts";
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
import type { RuleSystem } from "../../engine/rule-system.ts";
import {
  Calendar,
  type CalendarDay,
  COUNTED_DAYS,
  dayAfter,
  daysIn,
  daysTo,
  describeYear,
  type Month,
  monthsIn,
} from "../../engine/time/calendar.ts";
import { CalendarSet } from "../../engine/time/clocks.ts";
import { DAY, formatDate, formatDay } from "../../engine/time/game-time.ts";
import { monthCalled, readCalendarDay } from "../../engine/time/read-date.ts";
import { attributesOf } from "../../engine/timelines/attributes.ts";
import type { World } from "../../engine/world/world.ts";
import { grid, paragraph, suggestion } from "../../text/display.ts";
import { sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";

const MAX_MONTHS = 100;
const USUAL_LEAP_YEARS = 4;
const EXAMPLE = ["--months", "Frost 30, Midwinter 1, Thaw 30", "--today", "12 Thaw 1492"];

const setCalendar = defineCommand({
  name: "calendar set",
  summary: "Give the campaign its own months, and say what the date is",
  role: "dm",
  fields: {
    months: optional(list(text(`Each month and its days, in order: "${EXAMPLE[1]}"`))),
    today: optional(text(`The date in the new calendar, such as "${EXAMPLE[3]}"`, 200)),
    on: typedOnly(
      optional(date("The day of the campaign that --today names; by default the campaign's now")),
    ),
    era: optional(narrowed(newName("What follows the year, such as DR"), /^[^\d,]+$/, "a word such as DR")),
    leapMonth: optional(text("The month that has a day more in a leap year", 60)),
    leapYears: optional(integer("A leap year's number is a multiple of this; by default 4", 2, 1000)),
    afresh: typedOnly(flag("New months keep no era or leap day, and a date with no year is in year 1")),
    unset: unsetField(["era", "leapMonth", "leapYears"]),
  },
  upgrades: [upgradeFrom(Input, (input) => ({ ...input, afresh: true }))],
  stored({ calendar: { era, ...calendar }, now }: World) {
    const { months, leap } = calendar;
    return {
      months: months.map(({ name, days }) => `${name} ${days}`),
      today: months.length > 0 ? formatDay(now, calendar) : undefined,
      era,
      leapMonth: leap && months[leap.month]?.name,
      leapYears: leap?.everyYears,
    };
  },
  // A what-if in which a party is lost for weeks must not shift every date.
  defaults: ({ now }: World) => ({ on: now }),
  run(play: Play, input) {
    const { months: given, today, on = play.world.now, era, leapMonth, leapYears, afresh } = input;
    const old = play.world.calendar;
    const hasMonths = old.months.length > 0;
    const unset = unsetIn(input);
    if (!given && !hasMonths) refuse(`Give the year's months, as in --months "${EXAMPLE[1]}".`, "usage");
    const isChanged = (given ?? era ?? leapMonth ?? leapYears ?? input.unset) !== undefined;
    if (today === undefined && !(hasMonths && isChanged))
      refuse(`Say what the date is, as in --today "${EXAMPLE[3]}".`, "usage");
    const carried = calendarWithout(old, unset);
    const kept = given ? withMonths(afresh ? COUNTED_DAYS : carried, readMonths(given)) : carried;
    const month = leapMonth === undefined ? kept.leap?.month : monthCalled(kept, leapMonth);
    if (leapYears && month === undefined) refuse("--leap-years needs --leap-month.", "usage");
    const keptYears = afresh && leapMonth ? undefined : carried.leap?.everyYears;
    const leap = month !== undefined && { month, everyYears: leapYears ?? keptYears ?? USUAL_LEAP_YEARS };
    const year: Calendar = { ...kept, ...(era && { era }), ...(leap && { leap }), firstDay: 0 };
    const empty = year.months.find(({ days }, index) => days === 0 && index !== year.leap?.month);
    if (empty) refuse(`${empty.name} has no days. Only the --leap-month may have none.`, "usage");
    if (daysIn(year.months) === 0) refuse("A year needs at least one day.", "usage");

    const thisYear = hasMonths && !afresh ? dayAfter(old, Math.floor(on / DAY)).year : 1;
    const day =
      today === undefined
        ? sameDayIn(year, old, on)
        : (readCalendarDay(today, year, thisYear) ??
          refuse(`--today must be a day such as "${EXAMPLE[3]}", with any era given as --era.`, "usage"));
    const firstDay = daysTo(year, day) - Math.floor(on / DAY);
    if (firstDay < 0) refuse("That would put the campaign's first day before year 0.", "usage");
    play.emit(
      CalendarSet.make({
        calendar: { ...year, firstDay },
        now: play.world.now,
        ...(input.unset && { unset: input.unset }),
      }),
    );
  },
});

const clearCalendar = defineCommand({
  name: "calendar clear",
  summary: "Go back to counting days from Day 1",
  role: "dm",
  fields: {},
  run(play: Play) {
    if (play.world.calendar.months.length === 0) refuse("The campaign has no calendar of its own.");
    play.emit(CalendarSet.make({ calendar: COUNTED_DAYS, now: play.world.now }));
  },
});

const showCalendar = defineQuery({
  name: "calendar show",
  summary: "Show the campaign's months, and the date",
  role: "observer",
  fields: {},
  answer: Schema.Struct({ calendar: Calendar, now: Schema.Int }),
  run: ({ calendar, now }: World) => ({ calendar, now }),
  display: ({ calendar, now }) => [
    paragraph(`It is ${formatDate(now, calendar)}. The calendar has ${describeYear(calendar)}.`),
    calendar.months.length > 0
      ? grid(
          ["Month", "Days"],
          calendar.months.map(({ name, days }) => [name, String(days)]),
        )
      : suggestion("To give it some:", "calendar", "set", ...EXAMPLE),
  ],
});

export const calendars: RuleSystem<World> = {
  name: "calendars",
  commands: [setCalendar, clearCalendar],
  queries: [showCalendar],
  attributes: ({ calendar }) =>
    attributesOf(
      { id: "calendar", name: "The calendar" },
      {
        year: describeYear(calendar),
        months: calendar.months.map(({ name, days }) => `${name} ${days}`).join(", "),
        "first day": formatDay(0, calendar),
      },
    ),
};

/** A month of no days has only its leap day, and goes when that does. */
function calendarWithout(
  { months, era, leap }: Calendar,
  unset: readonly string[],
): Omit<Calendar, "firstDay"> {
  const named = era !== undefined && !unset.includes("era") && { era };
  if (!leap || unset.includes("leapMonth"))
    return { months: months.filter(({ days }) => days > 0), ...named };
  const everyYears = unset.includes("leapYears") ? USUAL_LEAP_YEARS : leap.everyYears;
  return { months, ...named, leap: { ...leap, everyYears } };
}

/** The leap day stays with the month of its name, or in its place if that month is only renamed. */
function withMonths(
  { months: old, era, leap }: Omit<Calendar, "firstDay">,
  months: readonly Month[],
): Omit<Calendar, "firstDay"> {
  const kept = { months, ...(era !== undefined && { era }) };
  if (!leap) return kept;
  const named = months.findIndex(({ name }) => sameName(name, old[leap.month]?.name ?? ""));
  if (named >= 0) return { ...kept, leap: { ...leap, month: named } };
  return months.length === old.length ? { ...kept, leap } : kept;
}

/** The day of a new calendar that goes by the date which some time had in the old one. */
function sameDayIn(calendar: Calendar, old: Calendar, time: number): CalendarDay {
  const { year, month: oldMonth, day } = dayAfter(old, Math.floor(time / DAY));
  const month = calendar.months.findIndex(({ name }) => name === old.months[oldMonth]?.name);
  if (day <= (monthsIn(calendar, year)[month]?.days ?? 0)) return { year, month, day };
  return refuse(`There would be no ${formatDay(time, old)}. Say what the date is with --today.`, "usage");
}

/** Reads "Frost 30, Thaw: 30", "Frost=30; Thaw (30 days)" or a month on each line. */
function readMonths(given: readonly string[]): Month[] {
  const entries = given.flatMap((each) => each.split(/[;\n]|,(?!\s*\d)/)).filter((each) => each.trim());
  if (entries.length > MAX_MONTHS) refuse(`A year has at most ${MAX_MONTHS} months.`, "too-large");
  const months = entries.map((entry) => {
    const spaced = entry.replace(/[\s:=,()]+/g, " ").trim();
    const [, name, days] = /^(\p{L}[\p{L}\p{M}'’ -]{0,39}?) (\d{1,3})(?: days?)?$/iu.exec(spaced) ?? [];
    if (name !== undefined) return { name, days: Number(days) };
    const wanted = `a name without digits, and up to 999 days, such as "Frost 30"`;
    return refuse(`Each month needs ${wanted}, not "${spaced.slice(0, 60)}".`, "usage");
  });
  const twice = months.find(({ name }, index) => months.slice(0, index).some((m) => sameName(m.name, name)));
  return twice ? refuse(`Two months are called ${twice.name}.`, "usage") : months;
}
