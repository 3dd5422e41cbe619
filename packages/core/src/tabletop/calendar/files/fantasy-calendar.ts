import * as Schema from "effect/Schema";
import type { Moon } from "../../../engine/time/calendar.ts";
import {
  clockLeftOut,
  decoded,
  Figure,
  labelFrom,
  many,
  maybe,
  type ReadCalendar,
  Several,
  some,
  Whole,
} from "./reading.ts";
import { type Era, fromTimespans, type LeapDay } from "./timespans.ts";

const Name = maybe(Schema.String);
const Flag = maybe(Schema.Boolean);

/** Timespans are counted from 0, and days from 1. */
const DateFields = { year: Whole, timespan: Whole, day: Whole };

/** "400,!100,4": an exclamation mark takes years away, and a plus sign ignores the offset. */
const Intervals = Schema.String.check(
  Schema.isPattern(/^ *[+!]{0,2}\d{1,7}( *, *[+!]{0,2}\d{1,7}){0,19} *$/),
);

const FileMoon = Schema.Struct({
  name: Name,
  cycle: maybe(Figure),
  shift: maybe(Figure),
  granularity: maybe(Figure),
  cycle_rounding: Name,
  custom_phase: Flag,
  hidden: Flag,
});

const FileEra = Schema.Struct({
  name: Name,
  format: Name,
  formatting: Name,
  date: Schema.Struct(DateFields),
  settings: Schema.Struct({ starting_era: Flag, restart: Flag, ends_year: Flag, use_custom_format: Flag }),
});

const File = Schema.Struct({
  dynamic_data: maybe(Schema.Struct({ ...DateFields, hour: maybe(Figure), minute: maybe(Figure) })),
  static_data: Schema.Struct({
    year_data: Schema.Struct({
      timespans: many(
        Schema.Struct({
          name: Name,
          type: Name,
          length: Whole,
          interval: maybe(Whole),
          offset: maybe(Whole),
          week: Several,
        }),
      ),
      leap_days: maybe(
        many(
          Schema.Struct({
            name: Name,
            timespan: Whole,
            intercalary: Flag,
            day: maybe(Whole),
            adds_week_day: Flag,
            interval: Schema.Union([Intervals, Schema.Int]),
            offset: maybe(Whole),
          }),
        ),
      ),
      global_week: maybe(many(Schema.String)),
      /** From 1. */
      first_day: maybe(Whole),
      overflow: Flag,
    }),
    moons: maybe(many(FileMoon)),
    eras: maybe(many(FileEra)),
    settings: maybe(Schema.Struct({ year_zero_exists: Flag, hide_moons: Flag, hide_eras: Flag })),
    clock: maybe(Schema.Struct({ enabled: Flag, hours: maybe(Figure), minutes: maybe(Figure) })),
    seasons: maybe(Schema.Struct({ data: Several, locations: Several })),
    cycles: maybe(Schema.Struct({ data: Several })),
  }),
  events: Several,
});

/** An export from fantasy-calendar.com. What it hides from its players is left out, since here they see the whole calendar. */
export function readFantasyCalendar(json: unknown): ReadCalendar {
  const { static_data: data, dynamic_data: now, events } = decoded(File, json, "Fantasy-Calendar");
  const { year_data: year, settings, clock, seasons } = data;
  const hasYearZero = settings?.year_zero_exists ?? false;
  const faultOf = ({ hidden, custom_phase, cycle }: typeof FileMoon.Type): string | undefined => {
    if (hidden || settings?.hide_moons) return "which is hidden from the players";
    return custom_phase || !cycle ? "whose phases are listed day by day" : undefined;
  };
  const [moons, leapDays] = [data.moons ?? [], year.leap_days ?? []];
  const isNameSecret = settings?.hide_eras ?? false;
  const read = fromTimespans({
    timespans: year.timespans.map(({ name, type, length, interval, offset, week }) => ({
      name,
      days: length,
      isIntercalary: type === "intercalary",
      interval: interval ?? 1,
      offset: offset ?? 0,
      hasOwnWeek: Boolean(week?.length),
    })),
    leapDays: leapDays.map(({ name, timespan, intercalary, day, interval, offset }) => ({
      name,
      timespan,
      isOutsideWeek: intercalary || year.timespans[timespan]?.type === "intercalary",
      after: intercalary ? (day ?? undefined) : undefined,
      intervals: intervalsIn(String(interval), offset ?? 0),
    })),
    hasYearZero,
    weekdays: year.global_week ?? [],
    firstWeekday: (year.first_day ?? 1) - 1,
    weekRunsOn: year.overflow ?? true,
    moons: moons.filter((moon) => !faultOf(moon)).map(moonOf),
    eras: (data.eras ?? []).map((era) => ({
      ...eraOf(era, hasYearZero),
      ...(isNameSecret && { name: "", format: "" }),
    })),
    skipsLostDays: true,
    today: now ? { year: now.year, month: now.timespan, day: now.day } : undefined,
  });
  return {
    ...read,
    leftOut: [
      ...read.leftOut,
      ...(isNameSecret && data.eras?.length
        ? ["the names of the eras, which are hidden from the players"]
        : []),
      ...moons.flatMap((moon) =>
        faultOf(moon) ? [`the moon ${labelFrom(moon.name)}, ${faultOf(moon)}`] : [],
      ),
      ...leapDays.flatMap(({ name, adds_week_day }) =>
        adds_week_day ? [`the weekday that ${labelFrom(name)} adds`] : [],
      ),
      ...some(data.cycles?.data, "cycle"),
      ...some(seasons?.data, "season"),
      ...some(seasons?.locations, "location"),
      ...some(events, "event"),
      ...(clock?.enabled
        ? clockLeftOut(clock.hours ?? 24, clock.minutes ?? 60, Boolean(now?.hour || now?.minute))
        : []),
    ],
  };
}

function intervalsIn(text: string, offset: number): LeapDay["intervals"] {
  return text.split(",").map((each) => ({
    years: Number(each.replace(/\D/g, "")),
    subtracts: each.includes("!"),
    offset: each.includes("+") ? 0 : offset,
  }));
}

/** A moon whose phase is rounded down or up there is half a phase behind or ahead. */
function moonOf({ name, cycle, shift, granularity, cycle_rounding }: typeof FileMoon.Type): Moon {
  const cycleDays = cycle ?? 0;
  const lag = Number(cycle_rounding === "floor") - Number(cycle_rounding === "ceil");
  return {
    name: name ?? "",
    cycleDays,
    newAt: (shift ?? 0) + (granularity ? (lag * cycleDays) / granularity / 2 : 0),
  };
}

function eraOf(
  { name, format: early, formatting, date, settings }: typeof FileEra.Type,
  hasYearZero: boolean,
): Era {
  const format = (settings.use_custom_format === false ? "" : (formatting ?? early)) ?? "";
  const start = settings.starting_era
    ? undefined
    : { year: date.year, month: date.timespan, day: date.day || 1 };
  const endsYear = settings.ends_year ?? false;
  const showsOwnYear = start && settings.restart && (format === "" || /era_(nth_)?year/.test(format));
  const yearsBefore = showsOwnYear ? date.year + Number(endsYear) - Number(!hasYearZero && date.year > 0) : 0;
  return { name: name ?? "", format, start, yearsBefore, endsYear };
}
