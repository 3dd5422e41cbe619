import * as Schema from "effect/Schema";
import { decoded, Figure, many, maybe, type ReadCalendar, Several, some, Whole } from "./reading.ts";
import { type Era, fromTimespans } from "./timespans.ts";

const Name = maybe(Schema.String);

/** Months are counted from 0, and days from 1. */
const FileDate = Schema.Struct({ year: maybe(Whole), month: maybe(Whole), day: maybe(Whole) });

const FileEra = Schema.Struct({
  name: Name,
  format: Name,
  isStartingEra: maybe(Schema.Boolean),
  endsYear: maybe(Schema.Boolean),
  date: maybe(FileDate),
  /** What `date` was called when the plugin was Fantasy Calendar. */
  start: maybe(FileDate),
});

const File = Schema.Struct({
  current: maybe(FileDate),
  static: Schema.Struct({
    months: many(
      Schema.Struct({
        name: Name,
        type: Name,
        length: Whole,
        interval: maybe(Whole),
        offset: maybe(Whole),
        week: Several,
      }),
    ),
    leapDays: maybe(
      many(
        Schema.Struct({
          name: Name,
          timespan: Whole,
          intercalary: maybe(Schema.Boolean),
          after: maybe(Whole),
          offset: maybe(Whole),
          interval: many(Schema.Struct({ interval: maybe(Whole), exclusive: maybe(Schema.Boolean) })),
        }),
      ),
    ),
    weekdays: maybe(many(Schema.Struct({ name: Name }))),
    firstWeekDay: maybe(Whole),
    offset: maybe(Whole),
    overflow: maybe(Schema.Boolean),
    moons: maybe(many(Schema.Struct({ name: Name, cycle: Figure, offset: maybe(Figure) }))),
    eras: maybe(many(FileEra)),
    years: Several,
    seasons: Several,
  }),
  events: Several,
  seasonal: maybe(Schema.Struct({ seasons: Several })),
  locations: maybe(Schema.Struct({ locations: Several })),
});

/** One calendar of Obsidian's plugin. */
export function readCalendarium(json: unknown): ReadCalendar {
  const { static: year, current, events, seasonal, locations } = decoded(File, json, "Calendarium");
  const read = fromTimespans({
    timespans: year.months.map(({ name, type, length, interval, offset, week }) => ({
      name,
      days: length,
      isIntercalary: type === "intercalary",
      interval: interval ?? 1,
      offset: offset ?? 0,
      hasOwnWeek: Boolean(week?.length),
    })),
    leapDays: (year.leapDays ?? []).map(({ name, timespan, intercalary, after, offset, interval }) => ({
      name,
      timespan,
      isOutsideWeek: intercalary ?? false,
      after: after || undefined,
      intervals: [
        // There a rule that starts with an exception holds in all other years.
        ...(interval.length > 0 && interval.every(({ exclusive }) => exclusive)
          ? [{ interval: 1, exclusive: false }]
          : []),
        ...interval,
      ].map((each) => ({
        years: each.interval ?? 0,
        subtracts: each.exclusive ?? false,
        offset: offset ?? 0,
      })),
    })),
    hasYearZero: false,
    weekdays: (year.weekdays ?? []).map(({ name }) => name),
    firstWeekday: (year.firstWeekDay ?? 0) + (year.offset ?? 0),
    weekRunsOn: year.overflow ?? true,
    moons: (year.moons ?? []).map(({ name, cycle, offset }) => ({
      name: name ?? "",
      cycleDays: cycle,
      newAt: offset ?? 0,
      followsWeek: true,
    })),
    eras: (year.eras ?? []).map(eraOf),
    skipsLostDays: false,
    today: dayOf(current),
  });
  return {
    ...read,
    leftOut: [
      ...read.leftOut,
      ...some(year.years, "year name"),
      ...some(seasonal?.seasons ?? year.seasons, "season"),
      ...some(locations?.locations, "location"),
      ...some(events, "event"),
    ],
  };
}

function eraOf({ name, format, isStartingEra, endsYear, date, start: formerly }: typeof FileEra.Type): Era {
  const start = isStartingEra ? undefined : dayOf(date ?? formerly);
  const yearsBefore = start && /\{\{era_(nth_)?year\}\}/.test(format ?? "") ? start.year - 1 : 0;
  return { name: name ?? "", format: format ?? "", start, yearsBefore, endsYear: endsYear ?? false };
}

function dayOf(date: typeof FileDate.Type | null | undefined): Era["start"] {
  return typeof date?.year === "number"
    ? { year: date.year, month: date.month ?? 0, day: date.day ?? 1 }
    : undefined;
}
