// What a calendar says of a day besides its date: the weekday, and the phases of the moons.

import * as Schema from "effect/Schema";
import {
  type Calendar,
  type CalendarDay,
  dayAfter,
  daysSinceZero,
  firstOf,
  type Month,
  type Moon,
  type Week,
} from "./calendar.ts";
import { DAY, formatDate } from "./game-time.ts";

/** New, full and the quarters last one day each, and the others fill the time between. */
export const PHASES = [
  "new",
  "waxing crescent",
  "first quarter",
  "waxing gibbous",
  "full",
  "waning gibbous",
  "last quarter",
  "waning crescent",
] as const;
export type Phase = (typeof PHASES)[number];

/** Each is left out where the calendar has no such thing. */
export const Almanac = Schema.Struct({
  weekday: Schema.optionalKey(Schema.String),
  moons: Schema.optionalKey(
    Schema.Array(Schema.Struct({ name: Schema.String, phase: Schema.Literals(PHASES) })),
  ),
});
export type Almanac = typeof Almanac.Type;

export function almanacOf(time: number, calendar: Calendar): Almanac {
  if (!calendar.week && !calendar.moons) return {};
  const day = dayAfter(calendar, Math.floor(time / DAY));
  const weekday = weekdayOn(calendar, day);
  const moons = calendar.moons?.map((moon) => ({ name: moon.name, phase: phaseOn(calendar, moon, day) }));
  return { ...(weekday !== undefined && { weekday }), ...(moons && { moons }) };
}

/** "Sunday, 3 Thaw 1492 DR, 09:00". */
export function formatDateWithWeekday(time: number, calendar: Calendar): string {
  return [almanacOf(time, calendar).weekday ?? [], formatDate(time, calendar)].flat().join(", ");
}

/** "Sunday, 3 Thaw 1492 DR, 09:00 · Luna: full". */
export function formatDateInFull(time: number, calendar: Calendar): string {
  return [formatDateWithWeekday(time, calendar), ...describeMoons(time, calendar)].join(" · ");
}

export function describeMoons(time: number, calendar: Calendar): string[] {
  return (almanacOf(time, calendar).moons ?? []).map(({ name, phase }) => `${name}: ${phase}`);
}

export function weekdayOn(calendar: Calendar, day: CalendarDay): string | undefined {
  const { week, months } = calendar;
  return week && !months[day.month]?.outsideWeek ? week.days[placeInWeek(calendar, week, day)] : undefined;
}

/** An index into the week. A day that is outside the week has that of the next day that is in it. */
export function placeInWeek(calendar: Calendar, week: Week, day: CalendarDay): number {
  const { startsOn = week.restarts ? 0 : undefined } = calendar.months[day.month] ?? {};
  const place = startsOn === undefined ? runningPlace(calendar, week, day) : startsOn + day.day - 1;
  return wrapped(place, week.days.length);
}

/** The same week, turned so that as it runs on through the months a day falls at some place in it. */
export function weekTurned(calendar: Calendar, week: Week, day: CalendarDay, place: number): Week {
  return {
    ...week,
    first: wrapped(week.first + place - runningPlace(calendar, week, day), week.days.length),
  };
}

/** Where the week stands if no month starts it afresh. It is not yet brought within the week's length. */
export function runningPlace(calendar: Calendar, { first }: Week, day: CalendarDay): number {
  const isOutside = calendar.months[day.month]?.outsideWeek;
  return first + daysSinceZero(calendar, isOutside ? { ...day, day: 1 } : day, isInWeek);
}

export function isInWeek({ outsideWeek }: Month): boolean {
  return !outsideWeek;
}

/** The days since `newAt`, which may be many cycles. */
export function ageOf(calendar: Calendar, moon: Moon, day: CalendarDay): number {
  const { newAt, restartYears, followsWeek } = moon;
  const age = daysSinceZero(calendar, day, followsWeek ? isInWeek : undefined) - newAt;
  if (!restartYears) return age;
  const years = wrapped(day.year, restartYears);
  return age - daysSinceZero(calendar, firstOf(day.year - years)) + years / restartYears;
}

/** The same moon, moved on so that it has some age on a day. */
export function moonAged(calendar: Calendar, moon: Moon, day: CalendarDay, age: number): Moon {
  return { ...moon, newAt: moon.newAt + (ageOf(calendar, moon, day) - age) };
}

export function phaseOn(calendar: Calendar, moon: Moon, day: CalendarDay): Phase {
  const quarter = moon.cycleDays / 4;
  // A moon of under four days has no time between its quarters.
  const lasts = Math.min(1, quarter);
  const age = wrapped(ageOf(calendar, moon, day) + lasts / 2 + ROUNDING, moon.cycleDays);
  return PHASES[2 * Math.floor(age / quarter) + Number(age % quarter >= lasts)] ?? "new";
}

/** So that a phase which starts exactly with a day is not lost to the last digit of a sum. */
const ROUNDING = 1e-6;

/** The start of the first day, from a time's own on, on which a moon is in a phase. */
export function nextPhase(time: number, calendar: Calendar, moon: Moon, phase: Phase): number | undefined {
  const today = Math.floor(time / DAY);
  const first = dayAfter(calendar, today);
  const due = wrapped(
    (PHASES.indexOf(phase) / 8) * moon.cycleDays - ageOf(calendar, moon, first),
    moon.cycleDays,
  );
  // A moon that waits or starts afresh comes a little off the day that its cycle gives.
  const near = Array.from({ length: DAYS_SEARCHED }, (_, index) => Math.max(0, Math.floor(due) - 2) + index);
  const days = [0, ...near].find(
    (days) => phaseOn(calendar, moon, dayAfter(calendar, today + days)) === phase,
  );
  return days === undefined ? undefined : (today + days) * DAY;
}

const DAYS_SEARCHED = 60;

export function wrapped(value: number, length: number): number {
  return ((value % length) + length) % length;
}
