import * as Equal from "effect/Equal";
import * as Schema from "effect/Schema";
import { defineCommand, defineQuery } from "../../engine/catalogue/commands.ts";
import { date, field, optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { Almanac, almanacOf } from "../../engine/time/almanac.ts";
import { Calendar, COUNTED_DAYS, describeYear } from "../../engine/time/calendar.ts";
import { CalendarSet } from "../../engine/time/clocks.ts";
import { formatDate, formatDay } from "../../engine/time/game-time.ts";
import { attributesOf } from "../../engine/timelines/attributes.ts";
import type { World } from "../../engine/world/world.ts";
import { paragraph, suggestion } from "../../text/display.ts";
import { jsonReader } from "../../text/json.ts";
import { refuse } from "../../text/refusal.ts";
import { checkCalendar } from "./checking.ts";
import { EXAMPLE, setCalendar } from "./setting.ts";
import { describeEras, describeWeek, displayCalendar } from "./showing.ts";
import { spellMonth, spellMoon } from "./wording.ts";

/** An import is stored as this command, so that it can be retold with no file and no reader. */
export const PUT_CALENDAR = "calendar put";

const readCalendar = jsonReader(Calendar);

const calendarField = field(
  Schema.String,
  {
    kind: "text",
    help: "A whole calendar, as JSON",
    expects: 'a calendar as "calendar show --json" has one',
  },
  (given) => JSON.stringify(readCalendar(String(given))),
  (stored) => describeYear(readCalendar(String(stored)) ?? COUNTED_DAYS),
);

const putCalendar = defineCommand({
  name: PUT_CALENDAR,
  summary: "Replace the whole calendar with one given as JSON",
  role: "dm",
  positionals: ["calendar"],
  fields: {
    calendar: calendarField,
    from: optional(text("Where it came from", 255)),
  },
  doubts({ calendar: old, now }: World, input) {
    const [was, is] = [old, readCalendar(input.calendar) ?? old].map((each) => formatDay(now, each));
    return old.months.length === 0 || was === is
      ? []
      : [`Today is ${was}, and becomes ${is}, with every date in the story. --today can keep it as it is.`];
  },
  run(play: Play, input) {
    const calendar = readCalendar(input.calendar) ?? COUNTED_DAYS;
    checkCalendar(calendar);
    if (Equal.equals(calendar, play.world.calendar)) refuse("The campaign has that calendar already.");
    play.emit(CalendarSet.make({ calendar, now: play.world.now }));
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
  summary: "Show the campaign's months, week and moons, and the date",
  role: "observer",
  fields: { date: optional(date("Show the weekday and moons of this day, in place of today's")) },
  /** The weekday and moons are those of `time`. */
  answer: Schema.Struct({ calendar: Calendar, now: Schema.Int, time: Schema.Int, ...Almanac.fields }),
  run: ({ calendar, now }: World, { date: time = now }) => ({
    calendar,
    now,
    time,
    ...almanacOf(time, calendar),
  }),
  display: ({ calendar, now, time }) =>
    calendar.months.length > 0
      ? displayCalendar(calendar, time, time === now ? "It is" : "That is")
      : [
          paragraph(`It is ${formatDate(now, calendar)}. The calendar has ${describeYear(calendar)}.`),
          suggestion("To give it some:", "calendar", "set", ...EXAMPLE),
        ],
});

export const calendars: RuleSystem<World> = {
  name: "calendars",
  commands: [setCalendar, putCalendar, clearCalendar],
  queries: [showCalendar],
  attributes: ({ calendar }) =>
    attributesOf(
      { id: "calendar", name: "The calendar" },
      {
        year: describeYear(calendar),
        months: calendar.months.map(spellMonth).join(", "),
        "first day": formatDay(0, calendar),
        "first weekday": almanacOf(0, calendar).weekday,
        week: describeWeek(calendar),
        festivals:
          calendar.months.flatMap(({ name, outsideWeek }) => (outsideWeek ? name : [])).join(", ") ||
          undefined,
        years: describeEras(calendar),
        moons: calendar.moons?.map((moon) => spellMoon(moon, calendar, 0)).join("; "),
      },
    ),
};
