import * as Predicate from "effect/Predicate";
import * as Result from "effect/Result";
import { type Calendar, type CalendarDay, daysTo, monthsIn } from "../../../engine/time/calendar.ts";
import { DAY } from "../../../engine/time/game-time.ts";
import { readCalendarDay } from "../../../engine/time/read-date.ts";
import { MAX_FILE_LENGTH, refusePast } from "../../../tables/limits.ts";
import { quoted, someOf, tidied } from "../../../tables/text.ts";
import { sameName } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { shortened } from "../../../text/words.ts";
import { checkCalendar } from "../checking.ts";
import { readCalendarium } from "./calendarium.ts";
import { readFantasyCalendar } from "./fantasy-calendar.ts";
import type { ReadCalendar } from "./reading.ts";
import { readSimpleCalendar } from "./simple-calendar.ts";

export interface CalendarChoices {
  /** What the campaign's now is to be called. By default the file's current date. */
  readonly today?: string;
  /** The name or number of one calendar among several. */
  readonly name?: string;
}

export interface FittedCalendar {
  readonly tool: string;
  readonly calendar: Calendar;
  readonly leftOut: readonly string[];
}

interface Found {
  readonly tool: string;
  readonly name: string;
  readonly read: () => ReadCalendar;
}

/** Reads another tool's calendar, and dates it for a campaign that has come to `now`. */
export function readCalendarFile(file: string, now: number, choices: CalendarChoices = {}): FittedCalendar {
  refusePast(MAX_FILE_LENGTH, file.length, "The file", "characters");
  const { tool, read } = chosenFrom(foundIn(jsonIn(file)), choices.name);
  const { calendar: undated, today, leftOut } = read();
  checkCalendar(undated);
  const day =
    choices.today === undefined ? currentDay(undated, today) : typedDay(choices.today, undated, today);
  const calendar = { ...undated, firstDay: daysTo(undated, day) - Math.floor(now / DAY) };
  checkCalendar(calendar);
  return { tool, calendar, leftOut };
}

function jsonIn(file: string): unknown {
  const text = file.replace(/^\ufeff/, "").replace(/^```\w*\s*$/gm, "");
  if (text.trim() === "") refuse("The file is empty.");
  return Result.getOrElse(
    Result.try((): unknown => JSON.parse(text)),
    (error) =>
      refuse(
        `The file is not whole JSON: ${shortened(tidied(error instanceof Error ? error.message : ""), 160)}`,
      ),
  );
}

/** A file holds one calendar or a list of them, bare or among the tool's settings. */
function foundIn(json: unknown): Found[] {
  const at = (holder: unknown, key: string): unknown =>
    Predicate.hasProperty(holder, key) ? holder[key] : undefined;
  const held = at(json, "calendars") ?? at(json, "calendar") ?? json;
  return [held].flat().flatMap((each): Found[] => {
    const name = tidied([at(each, "name")].filter(Predicate.isString).join(""));
    if (at(each, "static_data"))
      return [{ tool: "Fantasy-Calendar", name, read: () => readFantasyCalendar(each) }];
    if (at(each, "static")) return [{ tool: "Calendarium", name, read: () => readCalendarium(each) }];
    if (!at(each, "months") || !(at(each, "year") ?? at(each, "leapYear") ?? at(each, "currentDate")))
      return [];
    const all = at(json, "notes");
    const notes = [all, ...[at(each, "id")].filter(Predicate.isString).map((id) => at(all, id))].find(
      Array.isArray,
    );
    return [{ tool: "Simple Calendar", name, read: () => readSimpleCalendar(each, notes ?? []) }];
  });
}

function chosenFrom(found: readonly Found[], wanted: string | undefined): Found {
  const [first, second] = found;
  if (!first)
    refuse("The file has no calendar of Simple Calendar (version 2), Calendarium or Fantasy-Calendar.");
  const listed = someOf(found.map(({ name }, index) => `${index + 1} ${quoted(name)}`));
  if (wanted === undefined)
    return second
      ? refuse(`The file has several calendars: ${listed}. Choose one with --name.`, "usage")
      : first;
  return (
    found.find(({ name }) => sameName(name, wanted)) ??
    found[Number(wanted) - 1] ??
    refuse(`--name must be the name or number of a calendar in the file: ${listed}.`, "usage")
  );
}

function currentDay(calendar: Calendar, today: CalendarDay | undefined): CalendarDay {
  if (!today) refuse("The file does not say what the date is. Give it with --today.", "usage");
  const { year, month, day } = today;
  if (
    day >= 1 &&
    day <= (monthsIn(calendar, year)[month]?.days ?? 0) &&
    !(year === 0 && calendar.skipsYearZero)
  )
    return today;
  return refuse("The file's current date is not a day of its calendar. Give one with --today.", "usage");
}

function typedDay(text: string, calendar: Calendar, today: CalendarDay | undefined): CalendarDay {
  const example = `1 ${calendar.months[0]?.name} ${today?.year ?? 1}`;
  return (
    readCalendarDay(text, calendar, today?.year ?? 1) ??
    refuse(`--today must be a day such as "${example}".`, "usage")
  );
}
