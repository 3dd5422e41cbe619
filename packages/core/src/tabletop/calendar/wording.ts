// The parts of a calendar as a DM types them.

import { moonAged, nextPhase, PHASES, phaseOn } from "../../engine/time/almanac.ts";
import type { Calendar, CalendarDay, Month, Moon } from "../../engine/time/calendar.ts";
import { formatDay } from "../../engine/time/game-time.ts";
import { readCalendarDay } from "../../engine/time/read-date.ts";
import { sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { shortened } from "../../text/words.ts";
import { MAX_MONTHS } from "./checking.ts";

export const MOON_EXAMPLE = "Luna 29.5, full 3 Thaw 1492";

const MOON = /^(.+?):? (\d+(?:\.\d+)?)(?: days?)?(?:[,;]? (new|full)(?: on| today)?(?: (.+))?)?$/i;

export function spellMonth({ name, days }: Month): string {
  return `${name} ${days}`;
}

/**
 * Reads "Frost 30, Thaw: 30", "Frost=30; Thaw (30 days)" or a month on each line. A month that is there already may
 * have any name, since an import can give it one with figures.
 */
export function readMonths(given: readonly string[], known: readonly Month[]): Month[] {
  const entries = given.flatMap((each) => each.split(/[;\n]|,(?!\s*\d)/)).filter((each) => each.trim());
  if (entries.length > MAX_MONTHS) refuse(`A year has at most ${MAX_MONTHS} months.`, "too-large");
  return entries.map((entry) => {
    const spaced = entry.replace(/[\s:=,()]+/g, " ").trim();
    const [, name = "", days] = /^(.+?) (\d{1,3})(?: days?)?$/i.exec(spaced) ?? [];
    const before = known.find((month) => sameName(month.name, name));
    if (before || /^\p{L}[\p{L}\p{M}'’ -]{0,39}$/u.test(name)) return { ...before, name, days: Number(days) };
    const wanted = `a name without digits, and up to 999 days, such as "Frost 30"`;
    return refuse(`Each month needs ${wanted}, not "${spaced.slice(0, 60)}".`, "usage");
  });
}

/** Names or numbers, given one by one or with commas, semicolons or lines between. */
export function itemsIn(given: readonly string[]): string[] {
  return given
    .flatMap((each) => each.split(/[,;\n]/))
    .map((item) => item.normalize().trim().replace(/\s+/g, " "))
    .filter(Boolean);
}

export function spellMoon(moon: Moon, calendar: Calendar, now: number): string {
  const full = nextPhase(now, calendar, moon, "full");
  return `${moon.name} ${moon.cycleDays}${full === undefined ? "" : `, full ${formatDay(full, calendar)}`}`;
}

/** With no date it is new today. A moon that the calendar has, and that the words fit, stays exactly as it is. */
export function readMoon(text: string, calendar: Calendar, today: CalendarDay): Moon {
  const spaced = text.normalize().trim().replace(/\s+/g, " ");
  const [, name, cycle, said, date] = MOON.exec(spaced) ?? [];
  const day = date === undefined ? today : readCalendarDay(date, calendar, today.year);
  if (name === undefined || !day) {
    const wanted = `a name, the days of its cycle and a day when it is new or full, such as "${MOON_EXAMPLE}"`;
    return refuse(`--moon must be ${wanted}, not "${shortened(spaced, 60)}".`, "usage");
  }
  const [cycleDays, phase] = [Number(cycle), PHASES.find((each) => sameName(each, said ?? ""))];
  const before = calendar.moons?.find((moon) => sameName(moon.name, name) && moon.cycleDays === cycleDays);
  if (before && (!phase || phaseOn(calendar, before, day) === phase)) return { ...before, name };
  return moonAged(calendar, { name, cycleDays, newAt: 0 }, day, phase === "full" ? cycleDays / 2 : 0);
}
