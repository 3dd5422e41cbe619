// Calendarium grew out of Fantasy-Calendar, and the two describe a year in the same terms.

import { ageOf, isInWeek, moonAged, weekTurned, wrapped } from "../../../engine/time/almanac.ts";
import {
  type Calendar,
  type CalendarDay,
  dayAfter,
  daysSinceZero,
  daysTo,
  firstOf,
  type Leap,
  leapsOf,
  type Month,
  type Moon,
  monthsIn,
  withLeaps,
} from "../../../engine/time/calendar.ts";
import { checkCalendar, MAX_LEAP_YEARS } from "../checking.ts";
import { labelFrom, labelsFrom, type ReadCalendar } from "./reading.ts";

export interface Timespan {
  readonly name: string | null | undefined;
  readonly days: number;
  readonly isIntercalary: boolean;
  /** It comes only in every so many years, counted from `offset`. */
  readonly interval: number;
  readonly offset: number;
  readonly hasOwnWeek: boolean;
}

export interface LeapDay {
  readonly name: string | null | undefined;
  readonly timespan: number;
  readonly isOutsideWeek: boolean;
  /** The day of its timespan that it follows. By default the last. */
  readonly after: number | undefined;
  readonly intervals: readonly {
    readonly years: number;
    readonly subtracts: boolean;
    readonly offset: number;
  }[];
}

export interface Era {
  readonly name: string;
  readonly format: string;
  /** Undefined for the era that comes before all others. */
  readonly start: CalendarDay | undefined;
  /** What is taken off a year's number to give the era's own, if it shows that. */
  readonly yearsBefore: number;
  readonly endsYear: boolean;
}

/** Its dates give a month by the index of its timespan. */
export interface Timespans {
  readonly timespans: readonly Timespan[];
  readonly leapDays: readonly LeapDay[];
  readonly hasYearZero: boolean;
  readonly weekdays: readonly (string | null | undefined)[];
  /** That of the first year's first day, by its index. */
  readonly firstWeekday: number;
  readonly weekRunsOn: boolean;
  /** `newAt` is counted from the first year's first day. */
  readonly moons: readonly Moon[];
  readonly eras: readonly Era[];
  /** Whether the week and moons go straight on from a year that an era has cut short. */
  readonly skipsLostDays: boolean;
  readonly today: CalendarDay | undefined;
}

export function fromTimespans(file: Timespans): ReadCalendar {
  const { calendar: bare, dayOf, leftOut } = yearOf(file);
  const origin = firstOf(file.hasYearZero ? 0 : 1);
  const today = file.today && dayOf(file.today);
  const begun = file.eras.filter(
    ({ start }) => !start || !today || daysTo(bare, dayOf(start)) <= daysTo(bare, today),
  );
  const lost = (count?: (month: Month) => boolean): number =>
    begun.reduce((sum, { start, endsYear }) => {
      if (!start || !endsYear || !file.skipsLostDays || start.year === today?.year) return sum;
      return (
        sum +
        daysSinceZero(bare, firstOf(start.year + 1 || 1), count) -
        daysSinceZero(bare, dayOf(start), count) -
        1
      );
    }, 0);

  // The era's own numbering becomes the calendar's, and the week and the moons are pinned to today.
  const { yearsBefore = 0 } = begun.at(-1) ?? {};
  const shifted = leapsOf(bare).map((leap) => withOffset(leap, (leap.offset ?? 0) - yearsBefore));
  const { leftOut: otherEras, ...eraNames } = erasOf(file.eras, begun.at(-1), today?.year ?? 1);
  const calendar = withLeaps({ ...bare, ...eraNames }, shifted);
  const there = today ?? firstOf(yearsBefore + 1 || 1);
  const here = { ...there, year: there.year - yearsBefore };
  const inWeek = bare.months[there.month]?.outsideWeek ? { ...there, day: 1 } : there;
  const place =
    file.firstWeekday +
    daysSinceZero(bare, inWeek, isInWeek) -
    daysSinceZero(bare, origin, isInWeek) -
    lost(isInWeek);
  const days = labelsFrom("Day", file.weekdays);
  const week = { days, first: 0, ...(!file.weekRunsOn && { restarts: true }) };
  const names = labelsFrom(
    "Moon",
    file.moons.map(({ name }) => name),
  );
  const moons = file.moons.map((moon, index) => {
    const age = ageOf(bare, moon, there) - ageOf(bare, { ...moon, newAt: 0 }, origin) - lost();
    return moonAged(calendar, { ...moon, name: names[index] ?? "" }, here, age);
  });
  return {
    calendar: {
      ...calendar,
      ...(days.length > 0 && { week: weekTurned(calendar, week, here, place) }),
      ...(moons.length > 0 && { moons }),
    },
    today: today && here,
    leftOut: [...leftOut, ...otherEras],
  };
}

/** A leap day that stands apart from its timespan becomes a festival of its own beside it. */
function yearOf({ timespans, leapDays, hasYearZero, weekRunsOn, weekdays }: Timespans): {
  calendar: Calendar;
  dayOf: (date: CalendarDay) => CalendarDay;
  leftOut: string[];
} {
  const leftOut: string[] = [];
  const parts: { given: Timespan["name"]; month: Omit<Month, "name">; rules: Omit<Leap, "month">[] }[] = [];
  const starts = timespans.map(({ name, days, isIntercalary, interval, offset, hasOwnWeek }, index) => {
    const host: (typeof parts)[number] = {
      given: name,
      month: { days: interval > 1 ? 0 : days, ...(isIntercalary && { outsideWeek: true }) },
      rules: interval > 1 ? [withOffset({ everyYears: interval, ...(days !== 1 && { days }) }, offset)] : [],
    };
    if (hasOwnWeek) leftOut.push(`the week that ${labelFrom(name)} has of its own`);
    const own = [host];
    for (const leapDay of leapDays.filter(({ timespan }) => timespan === index)) {
      const { isOutsideWeek, after = days } = leapDay;
      const called = `the leap day ${labelFrom(leapDay.name)}`.trim();
      const { rule, isWhole } = ruleOf(leapDay);
      if (!rule || interval > 1) {
        leftOut.push(
          rule ? `${called}, whose month does not come every year` : `${called}, which never comes`,
        );
        continue;
      }
      if (!isWhole)
        leftOut.push(`part of the rule for ${called}, whose intervals are not multiples of each other`);
      if (!isOutsideWeek && !(isIntercalary && days === 1)) {
        host.rules.push(rule);
        continue;
      }
      const placed = isOutsideWeek
        ? { outsideWeek: true }
        : !weekRunsOn && { startsOn: days % (weekdays.length || 1) };
      const festival = {
        given: labelFrom(leapDay.name) || "Leap Day",
        month: { days: 0, unnumbered: true, ...placed },
        rules: [rule],
      };
      own.splice(after === 0 ? 0 : own.length, 0, festival);
      if (after > 0 && after < days)
        leftOut.push(`the place of ${called} after day ${after} (it follows the month)`);
    }
    parts.push(...own);
    return parts.length - own.length;
  });
  leftOut.push(
    ...leapDays
      .filter(({ timespan }) => !timespans[timespan])
      .map(({ name }) => `the leap day ${labelFrom(name)}, which is in no month`),
  );
  const names = labelsFrom(
    "Month",
    parts.map(({ given }) => given),
  );
  const months = parts.map(({ month }, index) => ({ name: names[index] ?? "", ...month }));
  const leaps = parts.flatMap(({ rules }, month) => rules.map((rule) => ({ month, ...rule })));
  const calendar = withLeaps({ months, ...(!hasYearZero && { skipsYearZero: true }), firstDay: 0 }, leaps);
  checkCalendar(calendar);
  const dayOf = ({ year, month: timespan, day }: CalendarDay): CalendarDay => {
    const [month = months.length, end = months.length] = starts.slice(timespan);
    const length = monthsIn(calendar, year)
      .slice(month, end)
      .reduce((sum, { days }) => sum + days, 0);
    // A date that is not in its timespan is left as it is, to be refused as such.
    const isThere =
      day >= 1 && day <= length && Math.abs(year) <= MAX_LEAP_YEARS && (year !== 0 || hasYearZero);
    return isThere ? dayAfter(calendar, daysTo(calendar, { year, month, day })) : { year, month, day };
  };
  return { calendar, dayOf, leftOut };
}

/** A longer interval overrules a shorter one, so "400,!100,4" is every 4 years, not every 100, but every 400. */
function ruleOf({ intervals }: LeapDay): { rule: Omit<Leap, "month"> | undefined; isWhole: boolean } {
  const sorted = intervals.filter(({ years }) => years > 0).toSorted((one, other) => one.years - other.years);
  const [base, ...others] = sorted.slice(
    sorted.some(({ subtracts }) => !subtracts)
      ? sorted.findIndex(({ subtracts }) => !subtracts)
      : sorted.length,
  );
  if (!base) return { rule: undefined, isWhole: false };
  const steps = [base.years];
  let isWhole = true;
  for (const { years, subtracts, offset } of others) {
    const last = steps.at(-1) ?? 1;
    const isInStep = wrapped(offset - base.offset, years) === 0;
    // Years are taken from those that leap, so "!5" on "4" is every 20. Years that are added must be among them already.
    const step = subtracts ? (years * last) / greatestDivisor(years, last) : years;
    const turns = subtracts === (steps.length % 2 === 1);
    const fits = isInStep && step % last === 0 && step <= MAX_LEAP_YEARS;
    if (fits && turns && step > last) steps.push(step);
    else if (!fits || turns) isWhole = false;
  }
  const exceptions = steps.slice(1);
  return {
    rule: withOffset({ everyYears: base.years, ...(exceptions.length > 0 && { exceptions }) }, base.offset),
    isWhole,
  };
}

function greatestDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestDivisor(other, one % other);
}

function withOffset<Rule extends Omit<Leap, "month">>(rule: Rule, years: number): Rule {
  const offset = wrapped(years, rule.exceptions?.at(-1) ?? rule.everyYears);
  return offset === 0 && !rule.offset ? rule : { ...rule, offset };
}

/** A calendar here has one era, and one name for the years before it. */
function erasOf(
  eras: readonly Era[],
  current: Era | undefined,
  year: number,
): Pick<Calendar, "era" | "beforeEra"> & { leftOut: string[] } {
  const startsCount = ({ start }: Era): boolean => start?.year === 0 || start?.year === 1;
  const named = year < 0 && !current?.yearsBefore ? (eras.find(startsCount) ?? current) : current;
  const before = named && startsCount(named) ? eras[eras.indexOf(named) - 1] : undefined;
  const [era, beforeEra] = [named, before].map((each) => each && wordFor(each));
  return {
    ...(era && { era }),
    ...(beforeEra && beforeEra !== era && { beforeEra }),
    leftOut: eras.flatMap((each) => [
      ...(each === named || each === before || !each.name ? [] : [`the era ${labelFrom(each.name)}`]),
      ...(each.endsYear && each.start ? [`the early end of year ${each.start.year}`] : []),
    ]),
  };
}

/** What a format such as "Year {{year}} - A.D." puts after the year, or else the era's name. */
function wordFor({ name, format }: Era): string {
  const after = format.replaceAll("{{era_name}}", name).split("}}").at(-1) ?? "";
  return (
    labelFrom(after.replace(/^[\s\p{Pd},:)]*(?:year\b)?[\s,]*(?:of (?:the )?)?/iu, "")) || labelFrom(name)
  );
}
