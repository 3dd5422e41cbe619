import * as Schema from "effect/Schema";
import { weekTurned, wrapped } from "../../../engine/time/almanac.ts";
import {
  type Calendar,
  daysSinceZero,
  firstOf,
  type Leap,
  type Month,
  type Moon,
  withLeaps,
} from "../../../engine/time/calendar.ts";
import { checkCalendar } from "../checking.ts";
import {
  clockLeftOut,
  decoded,
  Figure,
  labelFrom,
  labelsFrom,
  many,
  maybe,
  type ReadCalendar,
  Several,
  some,
  Whole,
} from "./reading.ts";

/** Months and days are counted from 0. */
const DateFields = { year: Whole, month: Whole, day: Whole };

const FileMoon = Schema.Struct({
  name: maybe(Schema.String),
  cycleLength: Figure,
  cycleDayAdjust: maybe(Figure),
  firstNewMoon: Schema.Struct({ ...DateFields, yearReset: maybe(Schema.String), yearX: maybe(Whole) }),
  phases: maybe(Schema.Array(Schema.Struct({ singleDay: maybe(Schema.Boolean) }))),
});

const File = Schema.Struct({
  currentDate: maybe(Schema.Struct({ ...DateFields, seconds: maybe(Figure) })),
  months: many(
    Schema.Struct({
      name: maybe(Schema.String),
      numberOfDays: Whole,
      numberOfLeapYearDays: maybe(Whole),
      numericRepresentation: maybe(Whole),
      numericRepresentationOffset: maybe(Whole),
      intercalary: maybe(Schema.Boolean),
      intercalaryInclude: maybe(Schema.Boolean),
      /** From 1. */
      startingWeekday: maybe(Whole),
    }),
  ),
  leapYear: maybe(
    Schema.Struct({ rule: Schema.Literals(["none", "gregorian", "custom"]), customMod: maybe(Whole) }),
  ),
  weekdays: maybe(many(Schema.Struct({ name: maybe(Schema.String) }))),
  year: maybe(
    Schema.Struct({
      prefix: maybe(Schema.String),
      postfix: maybe(Schema.String),
      firstWeekday: maybe(Whole),
      yearZero: maybe(Whole),
      yearNames: Several,
    }),
  ),
  moons: maybe(many(FileMoon)),
  seasons: Several,
  time: maybe(Schema.Struct({ hoursInDay: maybe(Figure), minutesInHour: maybe(Figure) })),
});
type File = typeof File.Type;

/** One calendar of Foundry VTT's module, as its version 2 exports it. */
export function readSimpleCalendar(json: unknown, notes: readonly unknown[]): ReadCalendar {
  const file = decoded(File, json, "Simple Calendar");
  const { currentDate: now, year, time } = file;
  const rule = leapRuleOf(file);
  const leapDays = ({ numberOfDays, numberOfLeapYearDays }: File["months"][number]): number =>
    rule ? (numberOfLeapYearDays ?? numberOfDays) - numberOfDays : 0;
  const kept = file.months.filter((month) => month.numberOfDays !== 0 || leapDays(month) !== 0);
  const indexOf = (month: number): number =>
    file.months.slice(0, month).filter((each) => kept.includes(each)).length;
  const names = labelsFrom(
    "Month",
    kept.map(({ name }) => name),
  );
  const months = kept.map(
    (month, index): Month => ({
      name: names[index] ?? "",
      days: month.numberOfDays,
      ...(month.intercalary && { unnumbered: true }),
      ...(month.intercalary && !month.intercalaryInclude && { outsideWeek: true }),
      ...(month.startingWeekday && { startsOn: month.startingWeekday - 1 }),
      ...(month.numericRepresentationOffset && { dayOffset: month.numericRepresentationOffset }),
    }),
  );
  const leaps = kept.flatMap((each, month): Leap[] => {
    const days = leapDays(each);
    return rule && days !== 0 ? [{ month, ...rule, ...(days !== 1 && { days }) }] : [];
  });
  const [prefix, postfix] = [labelFrom(year?.prefix), labelFrom(year?.postfix)];
  const era = postfix || prefix;
  const bare = withLeaps({ months, ...(era && { era }), firstDay: 0 }, leaps);
  checkCalendar(bare);

  const days = labelsFrom(
    "Day",
    (file.weekdays ?? []).map(({ name }) => name),
  );
  const fileMoons = file.moons ?? [];
  const moonNames = labelsFrom(
    "Moon",
    fileMoons.map(({ name }) => name),
  );
  const moons = fileMoons.map((moon, index) => {
    const firstNewMoon = { ...moon.firstNewMoon, month: indexOf(moon.firstNewMoon.month) };
    return moonOf(moonNames[index] ?? "", { ...moon, firstNewMoon }, bare, rule?.everyYears);
  });
  const numbers = kept.filter(({ intercalary }) => !intercalary).map((month) => month.numericRepresentation);
  return {
    calendar: {
      ...bare,
      ...(days.length > 0 && {
        week: weekTurned(bare, { days, first: 0 }, firstOf(year?.yearZero ?? 0), year?.firstWeekday ?? 0),
      }),
      ...(moons.length > 0 && { moons }),
    },
    today: now ? { year: now.year, month: indexOf(now.month), day: now.day + 1 } : undefined,
    leftOut: [
      ...file.months
        .filter((month) => !kept.includes(month))
        .map(({ name }) => `${labelFrom(name)}, which never has a day`),
      ...(numbers.every((number, index) => (number ?? index + 1) === index + 1)
        ? []
        : ["month numbers that do not run 1, 2, 3"]),
      ...(prefix && postfix ? [`"${prefix}" before the year`] : []),
      ...some(year?.yearNames, "year name"),
      ...fileMoons.flatMap(({ phases }, index) =>
        isUsual(phases) ? [] : [`the phases of ${moonNames[index]} (it has the usual eight)`],
      ),
      ...some(file.seasons, "season"),
      ...some(notes, "note"),
      ...clockLeftOut(time?.hoursInDay ?? 24, time?.minutesInHour ?? 60, (now?.seconds ?? 0) >= 60),
    ],
  };
}

function leapRuleOf({ leapYear }: File): Pick<Leap, "everyYears" | "exceptions"> | undefined {
  if (leapYear?.rule === "gregorian") return { everyYears: 4, exceptions: [100, 400] };
  return leapYear?.rule === "custom" && leapYear.customMod ? { everyYears: leapYear.customMod } : undefined;
}

function moonOf(
  name: string,
  { cycleLength: cycleDays, cycleDayAdjust, firstNewMoon }: typeof FileMoon.Type,
  calendar: Calendar,
  leapYears: number | undefined,
): Moon {
  const { year, month, day, yearReset, yearX } = firstNewMoon;
  const restartYears = (yearReset === "leap-year" && leapYears) || (yearReset === "x-years" && yearX);
  const from = restartYears ? year - wrapped(year, restartYears) : year;
  const since = restartYears ? daysSinceZero(calendar, firstOf(from)) : 0;
  // There a phase starts at its moment, and here half a day before.
  const newAt =
    daysSinceZero(calendar, { year: from, month, day: day + 1 }) - since + 0.5 - (cycleDayAdjust ?? 0);
  return { name, cycleDays, newAt, ...(restartYears && { restartYears }) };
}

function isUsual(phases: (typeof FileMoon.Type)["phases"]): boolean {
  return (
    !phases || (phases.length === 8 && phases.every(({ singleDay }, at) => singleDay === (at % 2 === 0)))
  );
}
